// The questions that reading a file can raise. Each gives nothing on Cancel.
#pragma once

#include "core/io/project.h"
#include "core/study/bench.h"

class QImage;
class QWidget;

namespace pathlight {

std::optional<Zero> askAboutZero(QWidget* parent);
// With a preview.
std::optional<Map> askAboutPicture(QWidget* parent, const QImage& picture);
std::optional<Query> askForQuery(QWidget* parent, const std::vector<Query>& queries,
                                 const Grid& grid);

} // namespace pathlight
