#pragma once

#include "core/search/worker.h"
#include "ui/window/import_dialogs.h"
#include "ui/window/kind_gallery.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace pathlight {

class ImportPreview;

// Asks what a file's cells mean. It only fills in ReadOptions, and the preview is what reading with
// those gives, so the command line makes the same map of the same answers.
class MeaningDialog : public QDialog {
    Q_OBJECT

public:
    struct Question {
        ReadOptions options; // with the costs that are suggested
        Grid draft;          // it has no kinds where there is nothing to give a cost
        std::vector<KindCard> cards;
        bool restIsOpen = false;
    };

    MeaningDialog(QWidget* parent, const QString& title, ReadWith read);

    // For fields above the kinds.
    [[nodiscard]] QFormLayout& form() const { return *form_; }
    void offerArt(bool isShown);
    // Forgets the costs that have been typed, unless told to keep them.
    void pose(Question question, bool keepsCosts = false);
    std::optional<Imported> ask();

    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Outcome {
        std::optional<Map> map;
        QString fault;
    };

    QWidget* makeKinds();
    void choose();
    void setCosts(const std::vector<std::string>& keys, const QString& text);
    void setChosenCosts(const QString& text);
    void refresh();
    void take(Outcome outcome);

    ReadWith read_;
    ReadOptions options_;
    Costs suggested_;
    QString typingFault_;
    QString strays_; // what was said of the markers that the preview lacks
    int requests_ = 0;
    bool isCurrent_ = false;

    QFormLayout* form_;
    QWidget* kinds_ = nullptr;
    QLineEdit* filter_;
    KindGallery* gallery_;
    QLabel* chosenLabel_;
    QWidget* chosenFields_ = nullptr;
    QLineEdit* cost_;
    QLineEdit* others_;
    ImportPreview* preview_;
    QLabel* size_;
    QCheckBox* art_;
    QLabel* note_;
    QPushButton* open_ = nullptr;
    Worker worker_;
};

} // namespace pathlight
