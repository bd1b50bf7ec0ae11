#include "ui/window/main_window.h"

#include "ui/canvas/naming.h"
#include "ui/learn/tour.h"
#include "ui/paint/cell_summary.h"
#include "ui/panels/explain_panel.h"
#include "ui/panels/options_panel.h"
#include "ui/panels/plot.h"
#include "ui/panels/table_panel.h"
#include "ui/panels/transport.h"
#include "ui/text/figures.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/cell_label.h"
#include "ui/widgets/formula_box.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/widgets.h"
#include "ui/window/classroom.h"
#include "ui/window/menus.h"
#include "ui/window/tool_bar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolButton>
#include <QWindow>

namespace pathlight {
namespace {

constexpr int layoutVersion = 2; // a layout saved under another number is set aside

} // namespace

MainWindow::MainWindow() : banner_(new Banner(this)), files_(session_, *banner_, this) {
    const QSettings settings;
    session_.changeView().look = Look(std::clamp(settings.value("theme").toInt(), 0, 2));
    session_.changeView().showValues = settings.value("showValues", true).toBool();
    applyLook(session_.view().look);
    setWindowIcon(icon("pathlight"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    files_.openSample("welcome", tr("Welcome"));
    addCentre();
    addDocks();
    addMenusAndBars();
    returnKeysAfterTyping();

    const auto retitle = [this] {
        setWindowTitle(tr("%1[*] – Pathlight")
                           .arg(QString(session_.document.name()).replace("[*]", "[*][*]")));
        setWindowModified(session_.document.isModified());
    };
    connect(&session_.document, &Document::statusChanged, this, retitle);
    connect(&session_.document, &Document::loaded, banner_, &Banner::dismiss);
    connect(&session_, &Session::notice, this,
            [this](const QString& text) { statusBar()->showMessage(text, 5000); });
    connect(&session_.player, &Player::frame, this, &MainWindow::refresh);
    retitle();
    qApp->installEventFilter(this);

    resize(QSize(1320, 820).boundedTo(screen()->availableSize() * 0.94)); // room for the frame
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("layout").toByteArray(), layoutVersion);
    panes_->activeCanvas().setFocus();
}

// The widgets refer to the session, which as a member would otherwise go first.
MainWindow::~MainWindow() {
    qApp->removeEventFilter(this);
    session_.player.disconnect();
    session_.document.disconnect();
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

MainWindow& MainWindow::open() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return *window;
}

void MainWindow::begin(const QString& path) {
    if (!path.isEmpty()) {
        files_.open(path);
    } else if (!QSettings().value("tourSeen").toBool()) {
        showTour();
    }
    const auto offerRecovery = [this, isFree = path.isEmpty()] {
        bool here = isFree;
        files_.offerRecovery(
            [&]() -> Files& { return std::exchange(here, false) ? files_ : open().files(); });
        classroom_->offerRecovery();
    };
    // A question is centred on the window, which has no place until it is on the screen.
    if (windowHandle()->isExposed()) {
        offerRecovery();
    } else {
        whenExposed_ = offerRecovery;
    }
}

void MainWindow::showTour() {
    startTour(session_, *banner_, *explain_, [this] { classroom_->beginCourse(); });
}

void MainWindow::addCentre() {
    caption_ = new CellLabel;
    caption_->setObjectName("caption");
    caption_->setAlignment(Qt::AlignCenter);
    caption_->setContentsMargins(40, 0, 40, 0);
    lightCellsOf(*caption_, session_);
    lightCellsOf(banner_->label(), session_);
    panes_ = new PaneGrid(session_, caption_);
    plot_ = new Plot(session_);
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{banner_, panes_, plot_}) {
        layout->addWidget(part, part == panes_ ? 1 : 0);
    }
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(layout);
    caption_->hide();
    plot_->setVisible(QSettings().value("plot").toBool());

    status_ = plainLabel();
    status_->setObjectName("status");
    status_->setWordWrap(false);
    status_->setContentsMargins(8, 0, 0, 0);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    statusBar()->addWidget(status_, 1);
    statusBar()->setSizeGripEnabled(false);
}

QDockWidget* MainWindow::addDock(Qt::DockWidgetArea area, const char* name, const QString& title,
                                 QWidget* content) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    addDockWidget(area, dock);
    addAction(dock->toggleViewAction());
    dock->hide();
    return dock;
}

void MainWindow::addDocks() {
    options_ =
        addDock(Qt::LeftDockWidgetArea, "options", tr("Options"), new OptionsPanel(session_));
    options_->setTitleBarWidget(new QWidget);
    options_->show();
    explain_ =
        addDock(Qt::RightDockWidgetArea, "explain", tr("Explain"), new ExplainPanel(session_));
    table_ = addDock(Qt::RightDockWidgetArea, "table", tr("Table"), new TablePanel(session_));
    connect(explain_, &QDockWidget::visibilityChanged, &session_.player, &Player::requestFrame);
    classroom_ = new Classroom(*this, *options_, *explain_);
    tabifyDockWidget(explain_, table_);
    table_->toggleViewAction()->setText(tr("Table of all algorithms"));
    // Beside the map there is height for all its rows. It needs more width than the others there.
    connect(
        table_, &QDockWidget::visibilityChanged, this,
        [this](bool visible) {
            QDockWidget* dock = visible ? table_ : explain_;
            resizeDocks({dock}, {dock->widget()->sizeHint().width()}, Qt::Horizontal);
        },
        Qt::QueuedConnection);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    for (QDockWidget* dock : {explain_, table_}) {
        connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    }
    connect(&session_, &Session::inspected, this, [this] {
        if (!isPresenting()) {
            explain_->show();
            explain_->raise();
        }
    });
}

void MainWindow::addMenusAndBars() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    files_.fillMenu(file);
    fillExportMenu(file->addMenu(tr("&Export")), *this);
    file->addSeparator();
    addCommand(file, tr("New &window"), open, {Qt::CTRL | Qt::SHIFT | Qt::Key_N});
    addCommand(file, tr("&Quit"), QApplication::closeAllWindows, {Qt::CTRL | Qt::Key_Q});
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    fillEditMenu(edit, *this);
    QMenu* map = menuBar()->addMenu(tr("&Map"));
    QMenu* generate = map->addMenu(icon("generate"), tr("&Generate"));
    fillGenerateMenu(generate, *this);
    fillMapMenu(map, *this);
    QMenu* run = menuBar()->addMenu(tr("&Run"));
    auto* transport = new Transport(session_, run);
    fillRunMenu(run, *this);
    QMenu* compare = menuBar()->addMenu(tr("&Compare"));
    fillCompareMenu(compare, *this);
    compare->addAction(table_->toggleViewAction());
    QMenu* view = menuBar()->addMenu(tr("&View"));
    fillViewMenu(view, *this);
    view->addActions(
        {options_->toggleViewAction(), explain_->toggleViewAction(), table_->toggleViewAction()});
    QAction* plot = addSwitch(view, tr("&Plot"), !plot_->isHidden(), [this](bool on) {
        plot_->setVisible(on);
        QSettings().setValue("plot", on);
    });
    fillLearnMenu(menuBar()->addMenu(tr("&Learn")), *this);
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), *this);

    for (const auto& [action, name, key] :
         {std::tuple{explain_->toggleViewAction(), "explain", Qt::Key_E},
          {table_->toggleViewAction(), "table", Qt::Key_B},
          {plot, "plot", Qt::Key_L}}) {
        action->setIcon(icon(name));
        action->setIconVisibleInMenu(false);
        action->setShortcut(Qt::CTRL | key);
        setToolTipWithKey(action);
    }
    auto* tools = new ToolBar(session_.editor, edit);
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tools->addWidget(stretch);
    tools->addActions(
        {generate->menuAction(), compare->actions().front(), explain_->toggleViewAction()});
    qobject_cast<QToolButton*>(tools->widgetForAction(generate->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    auto* compareButton =
        qobject_cast<QToolButton*>(tools->widgetForAction(compare->actions().front()));
    compareButton->setMenu(compare);
    compareButton->setPopupMode(QToolButton::MenuButtonPopup);
    transport->addSeparator();
    transport->addActions({plot, table_->toggleViewAction()});
    addToolBar(Qt::TopToolBarArea, tools);
    addToolBar(Qt::BottomToolBarArea, transport);
}

void MainWindow::returnKeysAfterTyping() {
    for (const NumberBox* box : findChildren<NumberBox*>()) {
        connect(box, &NumberBox::finished, this, [this] { panes_->activeCanvas().setFocus(); });
    }
    connect(findChild<FormulaBox*>(), &FormulaBox::finished, this,
            [this] { panes_->activeCanvas().setFocus(); });
}

void MainWindow::refresh() {
    const Grid& grid = session_.document.map().grid;
    const std::optional<Point> cell = session_.view().hovered;
    status_->setText(cell ? cellSummary(session_.scene(session_.player.activeIndex()), *cell)
                          : tr("%1 × %2 cells").arg(grid.width()).arg(grid.height()));
    if (isPresenting()) {
        caption_->say(translated(session_.player.activePane().run().note().sentence));
    }
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == isPresenting()) {
        return;
    }
    QFont font;
    if (presenting) {
        layoutBefore_ = Layout{saveState(), saveGeometry()};
        for (QWidget* chrome : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (qobject_cast<QDockWidget*>(chrome) || qobject_cast<QToolBar*>(chrome)) {
                chrome->hide();
            }
        }
        font.setPixelSize(std::max(screen()->size().height() / 38, 20));
        caption_->setFixedHeight(QFontMetrics(font).lineSpacing() * 3);
        showFullScreen();
    }
    const std::optional<Layout> restored =
        presenting ? std::nullopt : std::exchange(layoutBefore_, {});
    // Under a style sheet, a font does not pass from a widget to its children.
    for (QWidget* widget : centralWidget()->findChildren<QWidget*>()) {
        widget->setFont(font);
    }
    menuBar()->setVisible(!presenting);
    statusBar()->setVisible(!presenting);
    caption_->setVisible(presenting);
    if (restored) {
        restoreState(restored->state);
    }
    classroom_->present(presenting ? std::optional(font) : std::nullopt);
    if (restored) {
        // Last, or the window would keep the height that the large type needed.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        restoreGeometry(restored->geometry);
    }
    panes_->activeCanvas().setFocus();
    session_.player.requestFrame();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(classroom_->mayClose() && files_.mayDiscard());
    if (event->isAccepted()) {
        setPresenting(false);
        classroom_->tutor().close(); // which gives the docks back
        QSettings settings;
        settings.setValue("geometry", saveGeometry());
        settings.setValue("layout", saveState(layoutVersion));
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& dragged = *event->mimeData();
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(dragged.hasUrls() || dragged.hasImage() || dragged.hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    attempt(this, [&] { files_.receive(*event->mimeData()); });
}

// Space plays, except on a button or a list that was reached with Tab, which it has to work, and in
// a formula. Escape backs out of whatever is going on.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (whenExposed_ && event->type() == QEvent::Expose && watched == windowHandle()) {
        QTimer::singleShot(0, this, std::exchange(whenExposed_, {}));
    }
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        !watched->isWidgetType() || static_cast<QWidget*>(watched)->window() != this) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const auto* box = qobject_cast<QComboBox*>(watched);
    const bool takesText = qobject_cast<QLineEdit*>(watched) ||
                           qobject_cast<QPlainTextEdit*>(watched) || (box && box->isEditable());
    if (event->type() == QEvent::ShortcutOverride && key == Qt::Key_Space && !takesText) {
        event->setAccepted(qobject_cast<QAbstractButton*>(watched) || box);
        return !qobject_cast<NumberBox*>(watched); // which first has its number to hand in
    }
    if (event->type() == QEvent::KeyPress && key == Qt::Key_Escape && watched == this) {
        banner_->isVisible() ? banner_->dismiss() : setPresenting(false);
        panes_->activeCanvas().setFocus();
    }
    return false;
}

} // namespace pathlight
