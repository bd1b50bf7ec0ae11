#include "ui/learn/tour.h"

#include "ui/widgets/banner.h"

#include <QSettings>

namespace pathlight {
namespace {

void showPage(Banner& banner, int page) {
    const QStringList pages{
        QObject::tr(
            "Welcome. Press Space to watch A* find its way from the green start to the red end."),
        QObject::tr(
            "Drag to paint walls, and right-drag to erase. Drag the end: at the last step, the path follows at once."),
        QObject::tr(
            "Choose another algorithm on the left, or click Compare to race two side by side."),
        QObject::tr(
            "Click Explain, then step with the comma and full stop keys, to see why each cell is taken."),
        QObject::tr("The Learn menu has lessons and this tour, and F1 opens the manual.")};
    const bool isLast = page + 1 == pages.size();
    banner.say(
        pages[page],
        {{isLast ? QObject::tr("Done")
                 : QObject::tr("Next (%1 of %2)").arg(page + 1).arg(pages.size()),
          [&banner, page, isLast] { isLast ? banner.dismiss() : showPage(banner, page + 1); }}});
}

} // namespace

void startTour(Banner& banner) {
    QSettings().setValue("tourSeen", true);
    showPage(banner, 0);
}

} // namespace pathlight
