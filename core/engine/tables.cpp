#include "core/engine/tables.h"

namespace pathlight {

Tables::Table Tables::get(const Key& key, bool isLarge, const Deadline& deadline,
                          const std::function<Table()>& make) {
    {
        std::unique_lock lock(mutex_);
        for (auto found = tables_.find(key); found != tables_.end(); found = tables_.find(key)) {
            if (found->second || deadline.passed()) {
                return found->second;
            }
            settled_.wait_for(lock, std::chrono::milliseconds(5));
        }
        std::erase_if(tables_, [&](const auto& entry) {
            return isLarge && entry.first.first == key.first && entry.second.use_count() == 1;
        });
        tables_.emplace(key, nullptr);
    }
    try {
        Table table = make();
        settle(key, table);
        return table;
    } catch (...) {
        settle(key, nullptr);
        throw;
    }
}

// Without a table, the next thread that wants it tries.
void Tables::settle(const Key& key, const Table& table) {
    const std::scoped_lock lock(mutex_);
    if (table) {
        tables_[key] = table;
    } else {
        tables_.erase(key);
    }
    settled_.notify_all();
}

} // namespace pathlight
