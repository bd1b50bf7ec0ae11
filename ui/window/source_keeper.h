#pragma once

#include "ui/canvas/session.h"

namespace pathlight {

class Banner;

// Keeps the document in step with its file. A change on disk is loaded, as one undo step, unless
// there is unsaved work. A map whose file is gone, broken or different counts as unsaved.
class SourceKeeper : public QObject {
    Q_OBJECT

public:
    SourceKeeper(Session& session, Banner& banner);

private:
    void review();
    void reload();
    void warn(const QString& text, bool offersReload = false);
    void withdrawWarning();

    Session& session_;
    Document& document_;
    Banner& banner_;
    FileWatch watch_;
    QString warning_;
};

} // namespace pathlight
