#pragma once

#include "core/query/deadline.h"

#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <typeindex>
#include <vector>

namespace pathlight {

// The tables of one map. The first thread to want one makes it, and the others wait for that.
class Tables {
public:
    using Key = std::pair<std::type_index, std::vector<int>>;
    using Table = std::shared_ptr<const void>;

    // Null if the deadline passes first, which `make` tells by giving null. Making a large table
    // drops those of its type that nobody is using.
    Table get(const Key& key, bool isLarge, const Deadline& deadline,
              const std::function<Table()>& make);

private:
    void settle(const Key& key, const Table& table);

    std::mutex mutex_;
    std::condition_variable settled_;
    std::map<Key, Table> tables_; // null while it is being made
};

} // namespace pathlight
