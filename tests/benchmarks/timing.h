#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <vector>

namespace pathlight::test {

template <class Work>
double millisOf(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

inline double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(std::size_t(share * double(values.size() - 1)));
}

} // namespace pathlight::test
