// Pictures, and the ROS maps that are made of them.
#include "tests/io/helpers.h"

using namespace pathlight;
using namespace pathlight::test;

class PictureTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    static QByteArray pgm(int width, const std::vector<uchar>& greys) {
        return QString("P5\n# a comment\n%1 %2\n255\n")
                   .arg(width)
                   .arg(greys.size() / width)
                   .toLatin1() +
               QByteArray(reinterpret_cast<const char*>(greys.data()), qsizetype(greys.size()));
    }

    QString rosWeights(const QByteArray& keys, const ReadOptions& options = {}) {
        scratch_.write("room.pgm", pgm(6, {0, 50, 100, 205, 206, 255}));
        return weightsOf(readMap(scratch_.write("room.yaml", keys), options).map.grid);
    }

    const QByteArray usual_ = "image: room.pgm\nresolution: 0.05\norigin: [0, 0, 0]\n"
                              "occupied_thresh: 0.65\nfree_thresh: 0.196\n";

private slots:
    void darkIsWall() {
        const QString path = scratch_.write("misnamed.txt", pgm(4, {0, 127, 128, 255}));
        QVERIFY(isPicture(path));
        const auto weights = [&](const ReadOptions& options) {
            return weightsOf(readMap(path, options).map.grid);
        };
        QCOMPARE(weights({}), "0 0 1 1");
        QCOMPARE(weights({.threshold = 1}), "0 1 1 1");
        QCOMPARE(weights({.invert = true}), "1 1 0 0");
        QCOMPARE(weights({.threshold = 0, .greyAsWeight = true}), "255 129 128 1");
    }

    void thinWallsSurviveScaling() {
        QImage picture(7, 4, QImage::Format_RGB32);
        picture.fill(Qt::white);
        picture.setPixel(4, 1, qRgb(0, 0, 90));
        picture.setPixel(6, 3, qRgb(0, 0, 0));
        QCOMPARE(weightsOf(mapFromPicture(picture, {.scale = 3}).grid), "1 0 1/1 1 0");
        QVERIFY_THROWS_EXCEPTION(InputError, mapFromPicture(picture, {.scale = 0}));
    }

    void transparentIsOpenInAPictureAndUnknownInRos() {
        QImage picture(3, 1, QImage::Format_ARGB32);
        picture.setPixel(0, 0, qRgba(0, 0, 0, 0));
        picture.setPixel(1, 0, qRgba(255, 255, 255, 254));
        picture.setPixel(2, 0, qRgba(255, 255, 255, 255));
        QVERIFY(picture.save(scratch_.path("clear.png")));
        QCOMPARE(weightsOf(readMap(scratch_.path("clear.png")).map.grid), "1 1 1");
        QCOMPARE(rosWeights(QByteArray(usual_).replace("room.pgm", "clear.png")), "0 0 1");
    }

    void badPicturesAreRefused() {
        const auto refusal = [&](const QByteArray& bytes) {
            return refusalOf([&] { readMap(scratch_.write("bad.pgm", bytes)); });
        };
        VERIFY_CONTAINS(refusal(pgm(2, {1, 2, 3, 4}).chopped(1)), "damaged or cut short");
        VERIFY_CONTAINS(refusal("P5\n12000 12000\n255\n"), "limit of 100 million cells");
    }

    void aCutPictureIsNotFilledIn() {
        QImage picture(40, 40, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QVERIFY(picture.save(scratch_.path("a.jpg")) && picture.save(scratch_.path("a.bmp")));
        scratch_.write("a.gif", QByteArray::fromHex("47494638396101000100800000ffffff000000"
                                                    "2c00000000010001000002024401003b"));
        for (const QString name : {"a.jpg", "a.bmp", "a.gif"}) {
            QCOMPARE(readMap(scratch_.path(name)).map.grid.at({0, 0}), 1);
            const QString cut = scratch_.write("cut", scratch_.read(name).chopped(3));
            VERIFY_CONTAINS(refusalOf([&] { readMap(cut); }), "cut short");
        }
    }

    // A grey of 205 is an occupancy of 0.19608, which rounding would call free.
    void rosModes() {
        QCOMPARE(rosWeights(usual_), "0 0 0 0 1 1");
        QCOMPARE(rosWeights(usual_, {.unknownOpen = true}), "0 0 1 1 1 1");
        QCOMPARE(rosWeights(usual_ + "negate: 1"), "1 0 0 0 0 0");
        QCOMPARE(rosWeights(usual_ + "negate: true"), "1 0 0 0 0 0");
        QCOMPARE(rosWeights(usual_ + "mode: scale"), "0 0 92 1 1 1");
        QCOMPARE(rosWeights(usual_ + "mode: raw"), "1 51 0 0 0 0");
        QCOMPARE(rosWeights(usual_ + "mode: raw", {.unknownOpen = true}), "1 51 0 1 1 1");
    }

    void theGreyThatRosSavesForUnknownSpaceIsUnknown() {
        const QByteArray keys =
            QByteArray(usual_).replace("0.196", "0.25").replace("room", "saved");
        scratch_.write("saved.pgm", pgm(3, {0, 205, 254}));
        QCOMPARE(rosWeights(keys), "0 0 1");
        QCOMPARE(rosWeights(keys, {.unknownOpen = true}), "0 1 1");
        QCOMPARE(rosWeights(keys + "mode: scale"), "0 1 1");
        scratch_.write("saved.pgm", pgm(3, {0, 205, 205})); // here it is the only floor
        QCOMPARE(rosWeights(keys), "0 1 1");
    }

    void rosTakesAnAbsoluteImageAndUtf16() {
        const QString keys = QString(usual_).replace("room.pgm", scratch_.path("room.pgm"));
        QCOMPARE(rosWeights(utf16(keys)), "0 0 0 0 1 1");
    }

    void rosFaultsAreNamed() {
        const auto refusal = [&](const char* before, const char* after) {
            return refusalOf([&] { rosWeights(QByteArray(usual_).replace(before, after)); });
        };
        VERIFY_CONTAINS(refusal("free_thresh", "free"), "needs a value for \"free_thresh\"");
        VERIFY_CONTAINS(refusal("0.65", "65"), "line 4: occupied_thresh must be from 0 to 1");
        VERIFY_CONTAINS(refusal("0.196", "0.9"), "line 5: free_thresh is above");
        VERIFY_CONTAINS(refusal("resolution", "mode"), "line 2: unknown mode");
        VERIFY_CONTAINS(refusal("resolution", "negate"), "line 2: negate must be");
        VERIFY_CONTAINS(refusal("room.pgm", "gone.pgm"), "gone.pgm: cannot be read");
        VERIFY_CONTAINS(refusal("0]", "0"), "bad YAML");
    }
};

PATHLIGHT_SUITE(PictureTest)
#include "picture_test.moc"
