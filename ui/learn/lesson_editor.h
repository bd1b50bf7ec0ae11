#pragma once

#include "ui/learn/manuscript.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QToolButton;

namespace pathlight {

class PageForm;
class Session;
class Tutor;

// Makes a lesson page by page, from what is on the screen.
class LessonEditor : public QWidget {
    Q_OBJECT

public:
    // `mayDiscard` asks about a map that is the user's own.
    LessonEditor(Session& session, Tutor& tutor, std::function<bool()> mayDiscard);

    // Both first close the lesson that is being made. A new one has the screen as its first page.
    void create();
    void edit(std::unique_ptr<Manuscript> manuscript, std::size_t page);
    // False if the user would rather go on.
    bool finish();
    // Hands the lesson to the tutor, at the selected page.
    void tryOut();
    [[nodiscard]] bool isOpen() const { return manuscript_ != nullptr; }

signals:
    void openChanged();

protected:
    bool event(QEvent* event) override;

private:
    QLayout* makePageButtons();
    void begin(std::unique_ptr<Manuscript> manuscript, std::size_t page);
    [[nodiscard]] const std::vector<Page>& pages() const { return manuscript_->lesson().pages; }
    [[nodiscard]] bool holdsTheMap() const;
    // False if the user calls off what they were doing.
    bool offerScreen();
    bool mayLeaveFile();
    bool mayLeaveScreen();
    void show(std::size_t page);
    void load();
    void store();
    void refresh();
    void compareWithScreen();

    void addPage();
    void deletePage();
    void movePage(int by);
    void takeScreen();
    void addPicture();
    // False, with a message, if one has a fault.
    bool checkPages();
    bool save(bool asksWhere);

    Session& session_;
    Tutor& tutor_;
    std::function<bool()> mayDiscard_;
    std::unique_ptr<Manuscript> manuscript_;
    std::size_t index_ = 0;
    QString unreadable_; // why the task's fields could not be stored

    QLineEdit* title_;
    QListWidget* list_;
    QToolButton* up_;
    QToolButton* down_;
    QToolButton* delete_;
    QPushButton* take_;
    PageForm* form_;
    QLabel* problem_;
};

} // namespace pathlight
