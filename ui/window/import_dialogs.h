// The questions that reading a file can raise. Each gives nothing on Cancel.
#pragma once

#include "core/io/project.h"
#include "core/study/scenario.h"

#include <QString>

#include <functional>

class QImage;
class QWidget;

namespace pathlight {

// It may be called on any thread.
using ReadWith = std::function<Project(const ReadOptions&)>;

struct Imported {
    Project project;
    ReadOptions options; // that read it
    std::optional<bool> showsArt = {};
    QString strays = {}; // what to say of the markers that were left out
};

// For text that has been refused with AmbiguousZero or MissingCosts.
std::optional<Imported> askAboutText(QWidget* parent, const QString& title, const ReadWith& read,
                                     bool doubtsZero);
// `path` is empty for a picture that has no file.
std::optional<Imported> askAboutPicture(QWidget* parent, const QString& title,
                                        const QImage& picture, const QString& path = {});
std::optional<Imported> askAboutLevel(QWidget* parent, const QString& title, const QString& path);
// Given the map, it does not offer the rows that begin or end on a wall.
std::optional<Query> askForQuery(QWidget* parent, const std::vector<Query>& queries,
                                 const Grid* grid);

} // namespace pathlight
