#include "ui/window/files.h"

#include "core/io/formats.h"
#include "core/map/place.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/import_dialogs.h"

#include <QClipboard>
#include <QDateTime>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QUrl>

namespace pathlight {
namespace {

// Reads, and reads again with the user's answer if zeros leave it in doubt.
template <class Read>
auto askingAboutZero(QWidget* window, Read read) -> std::optional<decltype(read({}))> {
    try {
        return read({});
    } catch (const AmbiguousZero&) {
        const std::optional<Zero> zero = askAboutZero(window);
        return zero ? std::optional(read({.zero = *zero})) : std::nullopt;
    }
}

} // namespace

Files::Files(Session& session, Banner& banner, QWidget* window)
    : session_(session), document_(session.document), banner_(banner), window_(window),
      recovery_(session.document) {
    connect(&recovery_, &Recovery::failed, this, [this](const QString& why) {
        emit session_.notice(tr("No backup could be made: %1").arg(why));
    });
}

void Files::fillMenu(QMenu* menu) {
    addCommand(menu, tr("&New"),
               [this] {
                   replaceWith({blankMap(36, 22), {}}, tr("Untitled"));
               },
               {QKeySequence::New});
    addCommand(menu, tr("&Open…"),
               [this] {
                   if (const QString path = askOpenPath(window_, tr("Open a map"), openFilters());
                       !path.isEmpty()) {
                       open(path);
                   }
               },
               {QKeySequence::Open});
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : QSettings().value("recent").toStringList()) {
            addCommand(recent, QString(path).replace("&", "&&"), [this, path] { open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* samples = menu->addMenu(tr("Sa&mples"));
    for (const auto& [name, title] : {std::pair{"welcome", tr("&Welcome")},
                                      {"mars", tr("&Mars")},
                                      {"dungeon", tr("&Dungeon")},
                                      {"city", tr("&City")},
                                      {"maze", tr("Ma&ze")}}) {
        addCommand(samples, title, [this, name = name, title = QString(title).remove('&')] {
            openSample(name, title);
        });
    }
    menu->addSeparator();
    addCommand(menu, tr("&Save"), [this] { save(); }, {QKeySequence::Save});
    addCommand(menu, tr("Save &as…"), [this] { saveAs(); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_S});
}

void Files::open(const QString& path) {
    if (suffixOf(path) == "scen") {
        openScenario(path);
        return;
    }
    std::optional<Project> project;
    if (!isPicture(path)) {
        project = askingAboutZero(
            window_, [&](const ReadOptions& options) { return readMap(path, options); });
    } else if (std::optional<Map> map = askAboutPicture(window_, readPicture(path))) {
        project = Project{std::move(*map), {}};
    }
    const QFileInfo file(path);
    // Save never writes over a file of another format, which could not hold everything.
    if (project &&
        replaceWith(std::move(*project), file.fileName(),
                    suffixOf(path) == "pathlight" ? file.absoluteFilePath() : QString())) {
        remember(path);
        if (suffixOf(path) == "yaml" || suffixOf(path) == "yml") {
            offerUnknownCells(path);
        }
    }
}

void Files::offerUnknownCells(const QString& path) {
    const auto openThem = [this, path] {
        replaceWith(readMap(path, {.unknownOpen = true}), QFileInfo(path).fileName());
    };
    if (readMap(path, {.unknownOpen = true}).map.grid != document_.map().grid) {
        banner_.say(tr("The cells that this map marks as unknown are walls."),
                    {{tr("Make them open"), openThem}});
    }
}

// The scenario is for the map that is named like it and lies beside it, or else for the open one.
void Files::openScenario(const QString& path) {
    const QString mapPath = path.chopped(QString(".scen").size());
    const bool hasOwnMap =
        QFileInfo(mapPath).isFile() && QFileInfo(mapPath).fileName() != document_.name();
    Map map = hasOwnMap ? readMap(mapPath).map : document_.map();
    const std::optional<Query> query =
        askForQuery(window_, readScenario(path, &map.grid), map.grid);
    if (!query) {
        return;
    }
    map.markers.starts = {query->start};
    map.markers.ends = {query->end};
    if (hasOwnMap) {
        replaceWith({map, {}}, QFileInfo(mapPath).fileName());
    } else {
        document_.edit(map, tr("Set start and end"));
    }
    remember(path);
}

void Files::openSample(const QString& name, const QString& title) {
    replaceWith(readMap(":/maps/" + name + ".txt"), title);
}

void Files::receive(const QMimeData& data) {
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        open(url.toLocalFile());
        return;
    }
    // Spreadsheets offer a picture of the cells too, so text comes first.
    std::optional<Map> map =
        data.hasImage() && data.text().trimmed().isEmpty()
            ? askAboutPicture(window_, qvariant_cast<QImage>(data.imageData()))
            : askingAboutZero(window_, [text = data.text()](const ReadOptions& options) {
                  return readPasted(text, options);
              });
    if (map) {
        placeMarkers(*map);
        document_.edit(std::move(*map), tr("Paste"));
        session_.changeView().camera.reset();
    }
}

void Files::copy() {
    QGuiApplication::clipboard()->setText(toTextGrid(document_.map()));
    const QStringList lost = losses("map.txt", document_.project());
    emit session_.notice(
        lost.isEmpty() ? tr("Copied the map as text.")
                       : tr("Copied the map as text, which cannot hold: %1.").arg(lost.join("; ")));
}

bool Files::replaceWith(Project project, const QString& name, const QString& path) {
    if (!mayDiscard()) {
        return false;
    }
    document_.load(std::move(project), name, path);
    return true;
}

bool Files::mayDiscard() {
    if (!document_.isModified()) {
        return true;
    }
    const int answer = ask(window_, tr("Save the changes to %1?").arg(document_.name()),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Files::save() {
    if (document_.path().isEmpty()) {
        return saveAs();
    }
    return attempt(window_, [&] {
        writeMap(document_.path(), document_.project());
        document_.markSaved(document_.path());
    });
}

bool Files::saveAs() {
    const QString path = askSavePath(window_, tr("Save the map"), baseName(), saveFilters());
    if (path.isEmpty()) {
        return false;
    }
    bool saved = false;
    attempt(window_, [&] {
        const QStringList lost = losses(path, document_.project());
        if (!lost.isEmpty() &&
            !confirm(window_, tr("This format cannot hold: %1. Write the file all the same?")
                                  .arg(lost.join("; ")))) {
            return;
        }
        writeMap(path, document_.project(), true);
        remember(path);
        saved = lost.isEmpty();
        if (saved) {
            document_.markSaved(path, suffixOf(path) == "pathlight");
        }
    });
    return saved;
}

void Files::remember(const QString& path) {
    QStringList recent = QSettings().value("recent").toStringList();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, 10));
}

void Files::offerRecovery(const std::function<Files&()>& windowFor) {
    for (std::unique_ptr<Backup>& backup : Backup::abandoned()) {
        const QString when =
            QLocale().toString(QFileInfo(backup->path()).lastModified(), QLocale::ShortFormat);
        QMessageBox box(
            QMessageBox::Question, tr("Pathlight"),
            tr("Pathlight was closed before a map was saved. Recover the work from %1?").arg(when),
            QMessageBox::Discard, window_);
        QPushButton* recover = box.addButton(tr("&Recover"), QMessageBox::AcceptRole);
        box.setEscapeButton(box.addButton(tr("Ask me &later"), QMessageBox::RejectRole));
        box.setDefaultButton(recover);
        box.exec();
        if (box.clickedButton() == recover) {
            attempt(window_, [&] { windowFor().recovery_.restore(std::move(backup)); });
        } else if (box.clickedButton() == box.button(QMessageBox::Discard)) {
            backup->remove();
        }
    }
}

QString Files::baseName() const {
    return QFileInfo(document_.name()).completeBaseName();
}

} // namespace pathlight
