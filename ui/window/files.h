#pragma once

#include "ui/canvas/session.h"
#include "ui/document/recovery.h"
#include "ui/window/level_keeper.h"
#include "ui/window/source_keeper.h"

class QMenu;
class QMimeData;

namespace pathlight {

class Banner;

// Opening and saving: the File menu, dropping and pasting. Nothing replaces the map until the new
// one has been read, and unsaved work has been asked about.
class Files : public QObject {
    Q_OBJECT

public:
    Files(Session& session, Banner& banner, QWidget* window);

    void fillMenu(QMenu* menu);
    // A failure becomes a message.
    void open(const QString& path);
    void openSample(const QString& name, const QString& title);
    // A file, a picture or text. Cells that come this way are one undo step.
    void receive(const QMimeData& data);
    void copy();
    // False if the user would rather keep the present map.
    bool replaceWith(Project project, const QString& name, Source source = {},
                     const QString& strays = {});
    bool mayDiscard();
    // Asks about each backup that a crash left. `windowFor` gives the files of the window to use.
    void offerRecovery(const std::function<Files&()>& windowFor);
    // What to call a file that is made from this map.
    [[nodiscard]] QString baseName() const;

signals:
    void lessonOpened(const QString& path); // for someone else to read

private:
    void read(const QString& path);
    void openScenario(const QString& path);
    void offerUnknownCells(const QString& path);
    void showArt(std::optional<bool> shows);
    bool save();
    bool saveAs();
    bool write(const QString& path);
    void remember(const QString& path);

    Session& session_;
    Document& document_;
    Banner& banner_;
    QWidget* window_;
    Recovery recovery_;
    SourceKeeper keeper_;
    LevelKeeper levelKeeper_;
};

} // namespace pathlight
