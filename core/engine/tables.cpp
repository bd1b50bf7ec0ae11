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
    const auto found = tables_.find(key);
    Kept kept =
        found != tables_.end() && found->second.revision == log.now() ? found->second : Kept();
    lock.unlock();
    if (!kept.table) {
        const Deadline clock;
        kept = await(key, recipe, log, deadline);
        kept.preparation.waited = clock.elapsed();
        deadline.report({});
    }
    if (Ledger* ledger = deadline.ledger()) {
        ledger->enter(kept.table.get(), kept.preparation);
    }
    return std::move(kept.table);
}

Tables::Kept Tables::await(const Key& key, const Recipe& recipe, const EditLog& log,
                           const Deadline& deadline) {
    std::unique_lock lock(mutex_);
    auto found = tables_.find(key);
    for (; found != tables_.end() && !found->second.table; found = tables_.find(key)) {
        if (deadline.passed()) {
            return {};
        }
        const Headway headway = found->second.headway;
        settled_.wait_for(lock, std::chrono::milliseconds(5));
        lock.unlock(); // the listener may be that of a table which needs this one
        deadline.report(headway);
        lock.lock();
    }
    if (found != tables_.end() && found->second.revision == log.now()) {
        return found->second;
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
        return renew(key, recipe, std::move(kept), edits, log.now(), deadline);
    } catch (...) {
        settle(key, {});
        throw;
    }
}

Tables::Kept Tables::renew(const Key& key, const Recipe& recipe, Kept kept,
                           std::optional<CellEdits> edits, Revision now, const Deadline& deadline) {
    Ledger parts;
    parts.listener = [&](Headway headway) {
        headway.task = headway.task ? headway.task : "making tables";
        deadline.report(headway);
        const std::scoped_lock lock(mutex_);
        tables_.at(key).headway = headway;
    };
    parts.listener({});
    const Deadline clock;
    if (!edits) {
        kept = {}; // first, so that both never exist at once
        kept = {recipe.make(deadline.charging(parts)), now, bool(recipe.repair)};
    } else if (recipe.repair(kept.table, *edits, deadline.charging(parts))) {
        kept.revision = now;
    }
    const bool isReady = kept.table && kept.revision == now;
    // A repair is not to be charged for the making of parts that it only looked up.
    const Preparation& used = parts.total();
    kept.preparation = {clock.elapsed() + (edits ? 0 : used.seconds - used.waited),
                        isReady ? recipe.bytes(kept.table.get()) + used.bytes : 0};
    settle(key, kept);
    return isReady ? kept : Kept{.preparation = kept.preparation};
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
