#include "core/study/lesson.h"

#include "core/search/solver.h"

namespace pathlight {

void checkSetup(const Setup& setup) {
    for (const Options& pane : setup.panes) {
        checkQuery(setup.map.grid, setup.map.markers, findAlgorithm(pane.algorithm));
    }
}

void checkCells(const std::vector<Point>& cells, const Grid& grid) {
    for (const Point cell : cells) {
        if (!grid.contains(cell)) {
            throw InputError("the cell " + toString(cell) + " is off the map");
        }
    }
}

void checkTask(const Page& page) {
    const Setup& setup = page.setup;
    const Options& active = setup.panes[setup.active];
    const auto demand = [](bool holds, const char* otherwise) {
        if (!holds) {
            throw InputError(otherwise);
        }
    };
    if (const auto* choose = std::get_if<task::Choose>(&page.task)) {
        demand(choose->choices.size() >= 2, "there must be two choices or more");
        demand(choose->right < choose->choices.size(), "one of the choices must be right");
    } else if (std::holds_alternative<task::ClickNext>(page.task)) {
        demand(narratorFor(active)->outline().hasOpenList && !findAlgorithm(active.algorithm).walks,
               "the active pane has no open list to take the next cell from");
        demand(narratorFor(active)->outline().nodesAreCells,
               "the active pane takes corners, not cells");
        demand(setup.step != finalStep, "no cell comes after the last step");
    } else if (const auto* click = std::get_if<task::Click>(&page.task)) {
        demand(!click->cells.empty(), "there must be a cell to click");
        checkCells(click->cells, setup.map.grid);
    } else if (const auto* play = std::get_if<task::Play>(&page.task)) {
        demand(play->step > setup.step, "the step to reach must come after the page's own");
    } else if (const auto* paint = std::get_if<task::Paint>(&page.task)) {
        demand(paint->goal.panes() <= setup.panes.size(),
               "the goal names a pane that the page does not have");
    } else if (const auto* set = std::get_if<task::Set>(&page.task)) {
        demand(set->wanted != active, "the goal must differ from the active pane's own options");
    }
}

void setSetup(Page& page, Setup setup) {
    if (auto* set = std::get_if<task::Set>(&page.task)) {
        set->wanted =
            withChange(setup.panes[setup.active], page.setup.panes[page.setup.active], set->wanted);
    }
    page.setup = std::move(setup);
    dropCellsOffTheMap(page);
}

void dropCellsOffTheMap(Page& page) {
    const auto isOff = [&](Point cell) { return !page.setup.map.grid.contains(cell); };
    std::erase_if(page.pointed, isOff);
    if (auto* click = std::get_if<task::Click>(&page.task)) {
        std::erase_if(click->cells, isOff);
    }
}

Options withChange(Options options, const Options& from, const Options& to) {
    if (from.algorithm != to.algorithm) {
        options.algorithm = to.algorithm;
    }
    for (const Setting* setting : settings()) {
        if (setting->get(from) != setting->get(to)) {
            setting->set(options, setting->get(to));
        }
    }
    return options;
}

std::vector<Options> panesAfter(const Setup& setup, const task::Set& task) {
    std::vector<Options> panes = setup.panes;
    panes[setup.active] = task.wanted;
    for (Options& pane : panes) {
        for (const Setting* setting : settings()) {
            if (setting->sharing == Setting::Sharing::Shared) {
                setting->set(pane, setting->get(task.wanted));
            }
        }
    }
    return panes;
}

} // namespace pathlight
