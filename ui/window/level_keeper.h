#pragma once

#include "ui/canvas/session.h"

namespace pathlight {

class Banner;

// Says when the level that a project was made from has changed, and offers to take it in again.
class LevelKeeper : public QObject {
    Q_OBJECT

public:
    LevelKeeper(Session& session, Banner& banner);

private:
    void follow();
    void review(bool hasChanged);
    void takeIn();

    Session& session_;
    Document& document_;
    Banner& banner_;
    FileWatch watch_;
    std::shared_ptr<const Art> art_; // null unless it is a level, and not the document's own file
    QString warning_;
};

} // namespace pathlight
