#include "ui/panels/moves_control.h"

#include "ui/paint/symbols.h"

#include <QCheckBox>
#include <QVBoxLayout>

#include <cmath>

namespace pathlight {
namespace {

// Which diagonal steps a move rule allows, as three small examples.
class MovesPicture : public QWidget {
public:
    explicit MovesPicture(const Session& session) : session_(session) { setFixedHeight(44); }

    void display(Moves moves) {
        moves_ = moves;
        const std::string title = setting::moves.choiceTitle({.moves = moves});
        setAccessibleName(QObject::tr("Move rule: %1").arg(title.c_str()));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double cell = 21;
        const Theme& theme = session_.theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(0.5, 0.5);
        for (int walls = 0; walls <= 2; ++walls) {
            painter.setPen(theme.border);
            for (const auto& [x, y, isWall] :
                 {std::tuple{0, 0, walls > 0}, {1, 0, false}, {0, 1, false}, {1, 1, walls > 1}}) {
                painter.setBrush(isWall ? theme.wall : theme.floor);
                painter.drawRect(QRectF(x * cell, y * cell, cell, cell));
            }
            const bool allowed = allowsDiagonal(moves_, 2 - walls);
            painter.setPen(roundPen(allowed ? theme.start : theme.end, 2.5));
            if (allowed) {
                painter.drawLines(QList<QLineF>{{9, 33, 33, 9}, {33, 9, 25, 9}, {33, 9, 33, 17}});
            } else {
                painter.drawLines(QList<QLineF>{{14, 14, 28, 28}, {14, 28, 28, 14}});
            }
            painter.translate(std::floor((width() - 1 - 2 * cell) / 2), 0);
        }
    }

private:
    const Session& session_;
    Moves moves_ = Moves::Diagonal;
};

} // namespace

SettingControl movesControl(const Session& session, const SettingControl::Edit& edit) {
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    const auto addBox = [&](const QString& text, Moves whenOn, Moves whenOff) {
        auto* box = new QCheckBox(text);
        box->setFocusPolicy(Qt::TabFocus);
        QObject::connect(box, &QCheckBox::clicked, box,
                         [=](bool on) { edit(std::size_t(on ? whenOn : whenOff)); });
        layout->addWidget(box);
        return box;
    };
    QCheckBox* diagonal = addBox(QObject::tr("Allow diagonal"), Moves::Diagonal, Moves::Straight);
    QCheckBox* keepCorners =
        addBox(QObject::tr("Don't cross corners"), Moves::Diagonal, Moves::CutCorners);
    QCheckBox* squeeze =
        addBox(QObject::tr("Squeeze between walls"), Moves::Squeeze, Moves::CutCorners);
    auto* picture = new MovesPicture(session);
    layout->addWidget(picture);

    return {widget, [=](const Setting::Value& value) {
                const auto moves = Moves(std::get<std::size_t>(value));
                diagonal->setChecked(moves != Moves::Straight);
                keepCorners->setVisible(moves != Moves::Straight);
                keepCorners->setChecked(moves == Moves::Diagonal);
                squeeze->setVisible(moves > Moves::Diagonal);
                squeeze->setChecked(moves == Moves::Squeeze);
                picture->display(moves);
            }};
}

} // namespace pathlight
