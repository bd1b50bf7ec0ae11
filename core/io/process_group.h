// All that running a student's program asks of the operating system.
#pragma once

#include <QProcess>

namespace pathlight {

// Kills a program and its children when it goes, or when Pathlight is told to end: Ctrl+C does not
// reach a group of its own. Only Unix has such groups, and elsewhere it does nothing.
class ProcessGroup {
public:
    // Before the process starts, so that it leads a group.
    static void prepare(QProcess& process);

    explicit ProcessGroup(qint64 leader);
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;
    ~ProcessGroup();

    // The memory that the leader really holds, or 0 except on Linux. A limit on addresses would
    // refuse Java and the sanitizers, which reserve far more than they use.
    [[nodiscard]] qint64 leadersBytes() const;

private:
    qint64 leader_;
};

} // namespace pathlight
