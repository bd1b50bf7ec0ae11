#include "ui/window/marker_dialogs.h"

#include "core/io/files.h"
#include "core/io/places.h"
#include "core/map/place.h"
#include "core/query/room.h"
#include "ui/canvas/session.h"
#include "ui/text/figures.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace pathlight {
namespace {

// It stays open until what it holds can be used, and says why that is not so.
class CheckedDialog : public FormDialog {
public:
    using FormDialog::FormDialog;

    // Until `apply` has thrown no InputError, or the user gives up.
    void run(std::function<void()> apply) {
        apply_ = std::move(apply);
        fault_->setAccessibleName(tr("Fault"));
        QFont font = fault_->font();
        font.setBold(true);
        fault_->setFont(font);
        form().addRow(fault_);
        fault_->hide();
        exec();
    }

    void accept() override {
        try {
            apply_();
            FormDialog::accept();
        } catch (const InputError& error) {
            const QString why = error.what();
            fault_->setText(why.left(1).toUpper() + why.mid(1) + '.');
            fault_->show();
            resize(width(), std::max(height(), heightForWidth(width())));
        }
    }

private:
    std::function<void()> apply_;
    QLabel* fault_ = plainLabel();
};

struct List {
    MarkerKind kind;
    QString name;
    int lines;
    QPlainTextEdit* box = nullptr;
};

void read(const List& list, Map& map) {
    std::vector<Point>& points = map.markers.*list.kind;
    const QStringList lines = list.box->toPlainText().split('\n');
    for (qsizetype line = 0; line < lines.size(); ++line) {
        if (lines[line].trimmed().isEmpty()) {
            continue;
        }
        checkAt(lineOf(QString(list.name).remove('&'), line + 1), [&] {
            const Point cell =
                readPlace(lines[line], map, map.frame ? Measure::Metres : Measure::Cells);
            if (isTaken(map.markers, cell, list.kind)) {
                throw InputError("there is a marker on that cell already");
            }
            points.push_back(cell);
            checkMarkers(map.grid, map.markers);
        });
    }
}

} // namespace

void askAndTypeMarkers(QWidget* parent, Session& session) {
    const Map before = session.document.map();
    CheckedDialog dialog(parent, QObject::tr("Type the markers"), QObject::tr("Place"));
    std::array lists{List{&Markers::starts, QObject::tr("&Starts"), 3},
                     List{&Markers::ends, QObject::tr("&Ends"), 3},
                     List{&Markers::stations, QObject::tr("S&tations"), 8}};
    for (List& list : lists) {
        QStringList lines;
        for (const Point cell : before.markers.*list.kind) {
            lines << placeText(cell, before);
        }
        list.box = dialog.add(list.name, new QPlainTextEdit(lines.join('\n')));
        list.box->setAccessibleName(QString(list.name).remove('&'));
        list.box->setTabChangesFocus(true);
        list.box->setFixedHeight(list.box->fontMetrics().lineSpacing() * (list.lines + 1));
    }
    QLabel* hint =
        plainLabel(before.frame ? QObject::tr("One a line: x and y in metres, as in 1.5, -2.")
                                : QObject::tr("One a line: the column and the row, as in 3, 4."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    dialog.form().addRow({}, hint);
    dialog.run([&] {
        Map map = before;
        for (const List& list : lists) {
            (map.markers.*list.kind).clear();
        }
        for (const List& list : lists) {
            read(list, map);
        }
        if (map.markers.starts.empty() ||
            (map.markers.ends.empty() && map.markers.stations.empty())) {
            throw InputError("the search needs a start, and an end or a station");
        }
        session.document.edit(std::move(map), QObject::tr("Type markers"));
    });
}

void askAndScatter(QWidget* parent, Session& session, int seed) {
    CheckedDialog dialog(parent, QObject::tr("Scatter markers"), QObject::tr("Scatter"));
    auto* kind = dialog.add(QObject::tr("&Kind"), new QComboBox);
    auto* count = dialog.add(QObject::tr("&Number"), wholeBox(1, int(maxMarkers), 1));
    const auto* seedBox =
        dialog.add(QObject::tr("&Seed"), wholeBox(0, std::numeric_limits<int>::max(), seed));
    kind->setAccessibleName(QObject::tr("Kind"));
    count->setAccessibleName(QObject::tr("Number"));
    QObject::connect(kind, &QComboBox::currentIndexChanged, count,
                     [count](int index) { count->setValue(index == 0 ? 50 : 10); });
    kind->addItems({QObject::tr("Starts"), QObject::tr("Stations")});
    dialog.run([&] {
        Map map = session.document.map();
        scatter(map, kind->currentIndex() == 0 ? &Markers::starts : &Markers::stations,
                count->value(), std::uint64_t(seedBox->value()),
                roomFor(map.grid, session.document.panes()));
        session.document.edit(std::move(map), QObject::tr("Scatter markers"));
    });
}

} // namespace pathlight
