#include "ui/window/files.h"

#include "core/io/art.h"
#include "core/io/formats.h"
#include "core/io/tiled.h"
#include "core/map/changes.h"
#include "core/map/known.h"
#include "core/map/place.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/import_dialogs.h"
#include "ui/window/placed_notice.h"
#include "ui/window/recovery_prompt.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

namespace pathlight {
namespace {

// Reads, and asks only if that leaves what some cells mean in doubt.
std::optional<Imported> readOrAsk(QWidget* window, const QString& title, const ReadWith& read) {
    try {
        return Imported{read({}), {}};
    } catch (const AmbiguousZero&) {
        return askAboutText(window, title, read, true);
    } catch (const MissingCosts&) {
        return askAboutText(window, title, read, false);
    }
}

} // namespace

Files::Files(Session& session, Banner& banner, QWidget* window)
    : session_(session), document_(session.document), banner_(banner), window_(window),
      recovery_(session.document), keeper_(session, banner), levelKeeper_(session, banner) {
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
    attempt(
        window_, [&] { read(path); }, tr("The file could not be opened"));
}

void Files::read(const QString& path) {
    if (suffixOf(path) == "lesson") {
        emit lessonOpened(path);
        return;
    }
    if (suffixOf(path) == "scen") {
        openScenario(path);
        return;
    }
    const QString name = QFileInfo(shownName(path)).fileName();
    const QString title = tr("Open %1").arg(name);
    Source source = Source::of(path);
    std::optional<Imported> imported;
    if (isPicture(path)) {
        imported = askAboutPicture(window_, title, readPicture(path), path);
    } else if (tiled::isLevel(readHead(*openFile(path)))) {
        imported = askAboutLevel(window_, title, path);
    } else {
        imported = readOrAsk(window_, title,
                             [path](const ReadOptions& options) { return readMap(path, options); });
    }
    if (!imported) {
        return;
    }
    source.options = imported->options;
    if (replaceWith(std::move(imported->project), name, source, imported->strays)) {
        showArt(imported->showsArt);
        remember(path);
        if (suffixOf(path) == "yaml" || suffixOf(path) == "yml") {
            offerUnknownCells(path);
        }
    }
}

void Files::offerUnknownCells(const QString& path) {
    const auto openThem = [this, path] {
        const Source source = Source::of(path, {.unknownOpen = true});
        replaceWith(readMap(path, source.options), QFileInfo(path).fileName(), source);
    };
    if (readMap(path, {.unknownOpen = true}).map.grid != document_.map().grid) {
        banner_.say(tr("The cells that this map marks as unknown are walls."),
                    {{tr("Make them open"), openThem}});
    }
}

// The scenario is for the map that is named like it and lies beside it, or else for the open one.
// A changing scenario gives its own map, as that is at the chosen row.
void Files::openScenario(const QString& path) {
    if (isChangingScenario(path)) {
        const Scenario scenario = readChangingScenario(path);
        if (const std::optional<Query> query = askForQuery(window_, scenario.queries, nullptr)) {
            Map map{scenario.grid, {.starts = {query->start}, .ends = {query->end}}};
            scenario.lay(map.grid, 0, query->line);
            checkAt(lineOf(path, query->line), [&] { checkMarkers(map.grid, map.markers); });
            if (replaceWith({map, {}}, QFileInfo(path).fileName())) {
                remember(path);
            }
        }
        return;
    }
    const QString mapPath = path.chopped(QString(".scen").size());
    const bool hasOwnMap =
        QFileInfo(mapPath).isFile() && QFileInfo(mapPath) != QFileInfo(document_.source().path);
    Map map = hasOwnMap ? readMap(mapPath).map : document_.map();
    const std::optional<Query> query =
        askForQuery(window_, readScenario(path, &map.grid), &map.grid);
    if (!query) {
        return;
    }
    map.markers.starts = {query->start};
    map.markers.ends = {query->end};
    if (!hasOwnMap) {
        document_.edit(map, tr("Set start and end"));
    } else if (!replaceWith({map, {}}, QFileInfo(mapPath).fileName(), Source::of(mapPath))) {
        return;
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
    const QString title = tr("Paste a map");
    std::optional<Imported> imported =
        data.hasImage() && data.text().trimmed().isEmpty()
            ? askAboutPicture(window_, title, qvariant_cast<QImage>(data.imageData()))
            : readOrAsk(window_, title, [text = data.text()](const ReadOptions& options) {
                  return Project{readPasted(text, options), {}};
              });
    if (imported) {
        Map& map = imported->project.map;
        const QString strays = imported->strays + dropStrayMarkers(map);
        const Markers given = map.markers;
        placeMarkers(map);
        document_.edit(std::move(map), tr("Paste"));
        showArt(imported->showsArt);
        session_.fit();
        emit session_.notice(placedNotice(given, document_.map().markers, strays));
    }
}

// Where the user was not asked, a level's art shows and a picture does not.
void Files::showArt(std::optional<bool> shows) {
    const Map& map = document_.map();
    if (!map.art) {
        return;
    }
    session_.changeView().showArt = shows ? *shows : map.art->isLevel();
    if (!shows && !hasArt(map)) {
        emit session_.notice(
            tr("The map opened without its art: %1.").arg(missingArtText(*map.art)));
    }
}

void Files::copy() {
    QGuiApplication::clipboard()->setText(toTextGrid(afterChanges(document_.map())));
    const QStringList lost = losses("map.txt", document_.project());
    emit session_.notice(
        lost.isEmpty() ? tr("Copied the map as text.")
                       : tr("Copied the map as text, which cannot hold: %1.").arg(lost.join("; ")));
}

bool Files::replaceWith(Project project, const QString& name, Source source,
                        const QString& strays) {
    if (!mayDiscard()) {
        return false;
    }
    const Markers given = project.map.markers;
    source.noteKinds(project.map.grid);
    document_.load(std::move(project), name, source);
    emit session_.notice(placedNotice(given, document_.map().markers, strays));
    return true;
}

bool Files::mayDiscard() {
    if (!document_.isModified()) {
        return true;
    }
    const std::optional<int> answer =
        ask(window_,
            {.heading = document_.hasChanges() ? tr("Save the changes to %1?").arg(document_.name())
                                               : tr("Save %1?").arg(document_.name()),
             .text = document_.hasChanges()
                         ? tr("If you discard them, they cannot be brought back.")
                         : tr("Its file no longer holds this map, so this is the only copy."),
             .answers = {tr("&Save"), tr("&Discard")}});
    return answer == 1 || (answer == 0 && save());
}

bool Files::save() {
    if (!document_.savesToSource()) {
        return saveAs();
    }
    const Source source = document_.source();
    if (QFile::exists(source.path) && source.now().digest != source.digest) {
        const std::optional<int> answer = ask(
            window_,
            {.heading = tr("%1 has changed on disk").arg(document_.name()),
             .text = tr(
                 "Another window or program has written it since you opened or saved it. Save under another name to keep both versions."),
             .answers = {tr("Save &as…"), tr("&Replace")}});
        if (answer != 1) {
            return answer == 0 && saveAs();
        }
    }
    return write(source.path);
}

bool Files::saveAs() {
    const QString path = askSavePath(window_, tr("Save the map"), baseName(), saveFilters());
    return !path.isEmpty() && write(path);
}

// True if the file now holds the whole map.
bool Files::write(const QString& path) {
    bool saved = false;
    const auto writeIt = [&] {
        QStringList lost = omissions(path, document_.project());
        const std::size_t heldKinds =
            suffixOf(path) == "yaml" && unknownKind(document_.map().grid) != noKind ? 1 : 0;
        if (document_.map().grid.kinds().size() > heldKinds && suffixOf(path) != "pathlight") {
            lost << tr("the terrains' names and colours");
        }
        if (!lost.isEmpty() &&
            !ask(window_, {.heading = tr("This format cannot hold the whole map"),
                           .text = tr("It would leave out: %1. A .pathlight file holds everything.")
                                       .arg(lost.join("; ")),
                           .answers = {tr("&Write it anyway")}})) {
            return;
        }
        writeMap(path, document_.project(), true);
        remember(path);
        saved = lost.isEmpty();
        if (saved) {
            document_.markSaved(Source::of(path));
        }
    };
    attempt(window_, writeIt, tr("The map was not saved"));
    return saved;
}

void Files::remember(const QString& path) {
    if (isPipe(path)) {
        return;
    }
    QStringList recent = QSettings().value("recent").toStringList();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, 10));
}

void Files::offerRecovery(const std::function<Files&()>& windowFor) {
    for (std::unique_ptr<Backup>& backup : Backup::abandoned()) {
        if (std::optional<Project> project = askToRecover(window_, *backup, session_.theme())) {
            attempt(window_,
                    [&] { windowFor().recovery_.restore(std::move(backup), std::move(*project)); });
        }
    }
}

QString Files::baseName() const {
    return QFileInfo(document_.name()).completeBaseName();
}

} // namespace pathlight
