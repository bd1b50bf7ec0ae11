#include "core/engine/tables.h"

#include <utility>

namespace pathlight {

Tables::Tables(const Tables& earlier) {
    // A repair is soon over, and to go without that table would mean making all of it again.
    std::unique_lock lock(earlier.mutex_);
    earlier.settled_.wait(lock, [&] {
        return std::ranges::none_of(earlier.tables_, [](const auto& entry) {
            return entry.second.repairs && !entry.second.table;
        });
    });
    std::ranges::copy_if(earlier.tables_, std::inserter(tables_, tables_.end()),
                         [](const auto& entry) { return entry.second.repairs; });
}

Tables::Table Tables::get(const Key& key, const Recipe& recipe, const EditLog& log,
                          const Deadline& deadline) {
    std::unique_lock lock(mutex_);
    auto found = tables_.find(key);
    for (; found != tables_.end() && !found->second.table; found = tables_.find(key)) {
        if (deadline.passed()) {
            return nullptr;
        }
        settled_.wait_for(lock, std::chrono::milliseconds(5));
    }
    if (found != tables_.end() && found->second.revision == log.now()) {
        return found->second.table;
    }

    Kept& place = tables_[key];
    const std::optional<CellEdits> edits = place.repairs ? log.since(place.revision) : std::nullopt;
    Kept kept = std::exchange(place, {.repairs = edits.has_value()});
    if (!edits && recipe.isLarge) {
        std::erase_if(tables_, [&](const auto& entry) {
            return entry.first.first == key.first && entry.second.table.use_count() == 1;
        });
    }
    lock.unlock();
    try {
        if (!edits) {
            kept = {}; // first, so that both never exist at once
            kept = {recipe.make(), log.now(), bool(recipe.repair)};
        } else if (recipe.repair(kept.table, *edits)) {
            kept.revision = log.now();
        }
    } catch (...) {
        settle(key, {});
        throw;
    }
    settle(key, kept);
    return kept.revision == log.now() ? kept.table : nullptr;
}

void Tables::dropOutdated(const EditLog& log) {
    std::erase_if(tables_, [&](const auto& entry) {
        return !entry.second.repairs || !log.since(entry.second.revision);
    });
}

// Without a table, the next thread that wants it tries.
void Tables::settle(const Key& key, Kept kept) {
    const std::scoped_lock lock(mutex_);
    if (kept.table) {
        tables_[key] = std::move(kept);
    } else {
        tables_.erase(key);
    }
    settled_.notify_all();
}

} // namespace pathlight
