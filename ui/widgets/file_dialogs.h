// Asking for files, starting in the folder last used. Each gives an empty path on Cancel.
#pragma once

#include <QStringList>

class QWidget;

namespace pathlight {

QString askOpenPath(QWidget* parent, const QString& title, const QStringList& filters);
// A name typed without a suffix gets that of the chosen filter, such as "CSV (*.csv)".
QString askSavePath(QWidget* parent, const QString& title, const QString& baseName,
                    const QStringList& filters);

} // namespace pathlight
