#pragma once

#include "ui/export/film.h"
#include "ui/paint/sheet.h"

#include <QImage>

namespace pathlight {

// Draws a film at any step. It has views of its own, so that the window can go on playing.
class Projector {
public:
    // Thrown by what takes long, after a stop.
    struct Stopped {};

    // The film must outlive it.
    Projector(const Film& film, std::stop_token stop);
    Projector(const Projector&) = delete;
    Projector& operator=(const Projector&) = delete;
    ~Projector() = default;

    [[nodiscard]] QSize size() const { return sheet_.size(); }
    [[nodiscard]] std::int64_t lastStep() const;
    [[nodiscard]] bool hasPath() const;
    void seek(std::int64_t step, std::optional<double> drive = {});

    void paint(QPainter& painter) const;
    [[nodiscard]] QImage image() const;
    [[nodiscard]] QByteArray svg() const;

private:
    [[nodiscard]] std::vector<Scene> makeScenes();
    void paintBackground(QPainter& painter) const;

    const Film& film_;
    std::stop_token stop_;
    const Theme& theme_;
    std::vector<RunView> runs_;
    std::vector<Field> fields_;
    Overview overview_;
    std::vector<Scene> scenes_; // they point into all of the above
    Sheet sheet_;
};

} // namespace pathlight
