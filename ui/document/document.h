#pragma once

#include "core/io/project.h"

#include <QUndoStack>

namespace pathlight {

constexpr std::size_t maxPanes = 4;

// The map with its undo history, and the options of each pane.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    [[nodiscard]] const Project& project() const { return project_; }
    [[nodiscard]] const Map& map() const { return project_.map; }
    [[nodiscard]] const std::vector<Options>& panes() const { return project_.panes; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    // Begins anew, and places any start or end that the map lacks. `path` is where Save writes to,
    // if anywhere. A project without panes keeps the present ones.
    void load(Project project, const QString& name, const QString& path = {});
    // Edits with the same stroke number, other than 0, make one undo step.
    void edit(Map map, const QString& text, int stroke = 0);
    void setPanes(std::vector<Options> panes);
    void setPane(std::size_t index, const Options& options);
    void closePane(std::size_t index);

    [[nodiscard]] const QString& name() const { return name_; }
    [[nodiscard]] const QString& path() const { return path_; }
    // A change of options alone counts only where a file holds them.
    [[nodiscard]] bool isModified() const;
    // Save goes on writing to that file only if it is `whole`: it holds the panes too.
    void markSaved(const QString& path, bool whole = true);
    void markUnsaved();

signals:
    void loaded();
    void mapChanged();
    void panesChanged();
    void statusChanged(); // the name, or whether it is modified

private:
    class Edit;

    // The algorithms that a pane goes back to, as the map loses its stations or gains some.
    struct Aside {
        std::string withoutStations = Options().algorithm;
        std::optional<std::string> withStations;
    };

    void swapMap(Map& map);
    void suitPanesToStations(bool hadStations);

    Project project_;
    std::vector<Options> savedPanes_;
    std::vector<Aside> aside_; // one for each pane
    QString name_;
    QString path_;
    QUndoStack undoStack_;
};

} // namespace pathlight
