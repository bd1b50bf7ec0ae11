#pragma once

#include "ui/document/source.h"
#include "ui/document/undo_stack.h"

namespace pathlight {

// The map with its undo history, and the options of each pane.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    [[nodiscard]] const Project& project() const { return project_; }
    [[nodiscard]] const Map& map() const { return project_.map; }
    [[nodiscard]] const std::vector<Options>& panes() const {
        return visitors_.empty() ? project_.panes : visitors_;
    }
    [[nodiscard]] UndoStack& undoStack() { return undoStack_; }

    // Begins anew, and places any start or end that the map lacks. A project without panes keeps
    // the present ones.
    void load(Project project, const QString& name, const Source& source = {});
    // Takes a newer version of the same file, with its map as one undo step.
    void reload(Project project, const Source& source);
    // Edits with the same stroke number, other than 0, make one undo step.
    void edit(Map map, const QString& text, int stroke = 0);
    void setPanes(std::vector<Options> panes);
    void setPane(std::size_t index, const Options& options);
    void closePane(std::size_t index);
    // Shows these in the place of the project's own panes, which are still what is saved. Those
    // come back when it is given none, or the map changes. Editing the visitors adopts them.
    void showVisitors(std::vector<Options> panes);
    // The same for visitors that are all alike, and stay through edits of the map, until it has
    // stations. An edit of one's options reaches them all, and does not adopt them.
    void hostVisitors(std::vector<Options> panes);
    [[nodiscard]] bool isHosting() const { return hosts_ && !visitors_.empty(); }

    [[nodiscard]] const QString& name() const { return name_; }
    [[nodiscard]] const Source& source() const { return source_; }
    // Whether Save may write to the source: no other format could hold everything.
    [[nodiscard]] bool savesToSource() const;
    // A change of options alone counts only where a file holds them.
    [[nodiscard]] bool hasChanges() const;
    // Whether closing would lose something.
    [[nodiscard]] bool isModified() const { return hasChanges() || sourceDiffers_; }
    void markSaved(const Source& source);
    void markUnsaved();
    // The file no longer holds what it did, or does so again.
    void setSourceDiffers(bool differs);

signals:
    void loaded();
    void mapChanged();
    void panesChanged();
    void statusChanged(); // the name, or whether it is modified

private:
    // The algorithms that a pane goes back to, as the map loses its stations or gains some.
    struct Aside {
        std::string withoutStations = Options().algorithm;
        std::optional<std::string> withStations;
    };

    void swapMap(Map& map);
    void suitPanesToStations(bool hadStations);

    Project project_;
    std::vector<Options> visitors_;
    bool hosts_ = false;
    std::vector<Options> savedPanes_;
    std::vector<Aside> aside_; // one for each pane
    QString name_;
    Source source_;
    bool sourceDiffers_ = false;
    UndoStack undoStack_{project_.map, [this](Map& map) { swapMap(map); }};
};

} // namespace pathlight
