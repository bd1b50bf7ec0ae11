#pragma once

#include "core/engine/edit_log.h"
#include "core/engine/type_tag.h"
#include "core/query/deadline.h"

#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace pathlight {

class Terrain;

// What is made from a terrain is dropped when that is edited, unless it has this function. It is
// given the terrain as it is now, which can be another object than before. If the deadline passes
// it may give false, and is then asked again later, with the same edits and any newer ones.
template <class Made>
concept Repairable = requires(Made made, const Terrain& terrain, CellEdits edits, Deadline limit) {
    { made.repair(terrain, edits, limit) } -> std::same_as<bool>;
};

template <class Table>
concept IsLarge = Table::isLarge;

// A table that holds more than its own members tells its bytes().
template <class Table>
std::size_t bytesOf([[maybe_unused]] const void* table) {
    if constexpr (requires { &Table::bytes; }) {
        return static_cast<const Table*>(table)->bytes();
    } else {
        return sizeof(Table);
    }
}

// Whether there is no other owner. Making and ending a copy orders this thread after those that
// have let go, which merely reading the count would not.
template <class Thing>
bool isSoleOwner(const std::shared_ptr<Thing>& thing) {
    return std::shared_ptr<Thing>(thing).use_count() == 2;
}

// The tables of one map. The first thread to want one makes it, or repairs it after an edit, and
// the others wait for that.
class Tables {
public:
    using Key = std::pair<TypeTag, std::vector<int>>;
    using Table = std::shared_ptr<void>;

    struct Recipe {
        // Making a large table drops those of its type that nobody is using.
        bool isLarge;
        std::size_t (*bytes)(const void* table);
        // Null if the deadline passes first.
        std::function<Table(const Deadline&)> make;
        // Empty for a table that cannot be repaired. It may put a copy in the table's place.
        std::function<bool(Table&, CellEdits, const Deadline&)> repair;
    };

    Tables() = default;
    // Shares those of the tables that can be repaired.
    Tables(const Tables& earlier);
    Tables& operator=(const Tables&) = delete;

    // The table for the log's latest revision. Null if the deadline passes first. The deadline's
    // ledger hears of the headway, whichever thread does the work, and is charged for the table and
    // for those that it asked for in turn.
    Table get(const Key& key, const Recipe& recipe, const EditLog& log, const Deadline& deadline);
    // Frees those that cannot catch up with the log. No other thread may be using any.
    void dropOutdated(const EditLog& log);

private:
    struct Kept {
        Table table; // null while it is being made or repaired
        Revision revision = 0;
        bool repairs = false;         // it can be repaired, or is being
        Preparation preparation = {}; // its making, or its latest repair
        Headway headway = {};
    };

    // These give no table if the deadline passes first.
    Kept await(const Key& key, const Recipe& recipe, const EditLog& log, const Deadline& deadline);
    Kept renew(const Key& key, const Recipe& recipe, Kept kept, std::optional<CellEdits> edits,
               Revision now, const Deadline& deadline);
    void settle(const Key& key, Kept kept);

    mutable std::mutex mutex_;
    mutable std::condition_variable settled_;
    std::map<Key, Kept> tables_;
};

} // namespace pathlight
