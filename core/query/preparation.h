// What a query's tables cost, and how far they have come.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace pathlight {

// The tables that a query used, which are made once a map.
struct Preparation {
    double seconds = 0; // that making them took, whenever that was
    std::size_t bytes = 0;
    double waited = 0; // the seconds that this query gave to it; 0 if they were all there
};

// What is being made at this moment.
struct Headway {
    const char* task = nullptr; // such as "linking the corners"; null when nothing is
    double share = 0;           // of the task that is done

    friend bool operator==(const Headway&, const Headway&) = default;
};

// Adds up the tables of one query, each once.
class Ledger {
public:
    std::function<void(Headway)> listener; // any thread may call it

    void enter(const void* table, const Preparation& preparation) {
        total_.waited += preparation.waited;
        if (std::ranges::find(tables_, table) == tables_.end()) {
            tables_.push_back(table);
            total_.seconds += preparation.seconds;
            total_.bytes += preparation.bytes;
        }
    }
    [[nodiscard]] const Preparation& total() const { return total_; }

private:
    std::vector<const void*> tables_;
    Preparation total_;
};

} // namespace pathlight
