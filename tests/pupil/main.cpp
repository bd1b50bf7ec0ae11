// A student's program for the tests to run: `pupil HABIT`, or `pupil --from FILE` with the habit in
// that file. The habit is a way to misbehave, or else that of its search.
#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <iterator>
#include <set>
#include <tuple>
#include <vector>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace {

void search(const std::vector<std::string>& rows, bool weights) {
    const int width = int(rows[0].size());
    std::string cells;
    for (const std::string& row : rows) {
        cells += row;
    }
    const int end = int(cells.find('E'));
    const auto isOpen = [&](int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < int(rows.size()) && rows[y][x] != '#';
    };
    std::set<std::tuple<double, double, int>> open{{0, 0, cells.find('S')}};
    for (std::set<int> closed; !open.empty() && !closed.contains(end);) {
        const auto [f, g, cell] = open.extract(open.begin()).value();
        if (!closed.insert(cell).second) {
            continue;
        }
        const int x = cell % width;
        const int y = cell / width;
        std::cout << x << ',' << y << '\n';
        for (int i = 0; i < 9; ++i) {
            const int toX = x + i % 3 - 1;
            const int toY = y + i / 3 - 1;
            if (isOpen(toX, toY) && isOpen(toX, y) && isOpen(x, toY)) {
                const int weight =
                    weights && std::isdigit(rows[toY][toX]) ? rows[toY][toX] - '0' : 1;
                const double next = g + weight * std::hypot(toX - x, toY - y);
                const auto [low, high] =
                    std::minmax({std::abs(toX - end % width), std::abs(toY - end / width)});
                open.emplace(next + high + (std::sqrt(2) - 1) * low, next, toY * width + toX);
            }
        }
    }
}

// The child holds a lock on a file, which shows whether it still lives.
void leaveChild() {
    if (fork() == 0) {
        const int file = open("child", O_CREAT | O_WRONLY, 0600);
        if (flock(file, LOCK_EX) != 0 || write(file, "here", 4) < 0) {
            _exit(1);
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    std::string habit = argv[1];
    if (argc > 2) {
        std::ifstream(argv[2]) >> habit;
    }
    if (habit == "fork") {
        leaveChild();
    }
    if (habit == "hang" || habit == "fork") {
        sleep(100);
    }
    if (habit == "flood") {
        while (std::cout << std::string(10'000, '0')) {
        }
    }
    if (habit == "crash") {
        std::abort();
    }
    if (habit == "complain") {
        std::cerr << "\033[31m=1+1, \"said\" the\a program\n";
        return 3;
    }
    search({std::istream_iterator<std::string>(std::cin), {}}, habit != "weights-ignored");
}
