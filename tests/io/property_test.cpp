// Seeded maps go through every format unchanged, and no damage to a file gets past the readers.
#include "tests/io/helpers.h"

using namespace pathlight;
using namespace pathlight::test;

class PropertyTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    static void addTextFormats() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("heaviest");
        QTest::addColumn<bool>("withMarkers");
        QTest::newRow("pathlight") << "a.pathlight" << 255 << true;
        QTest::newRow("txt") << "a.txt" << 9 << true;
        QTest::newRow("csv") << "a.csv" << 255 << true;
        QTest::newRow("tsv") << "a.tsv" << 255 << true;
        QTest::newRow("map") << "a.map" << 1 << false;
    }

    static QByteArray damaged(QByteArray bytes, Random& random) {
        const QByteArray likely = "0123456789.#@SE*,;\t\r\n \"()[]{}-e\xFF";
        const int place = random.below(int(bytes.size()));
        switch (random.below(4)) {
        case 0:
            return bytes.left(place);
        case 1:
            return bytes.remove(place, random.between(1, 3));
        case 2:
            return bytes.insert(place, likely[random.below(int(likely.size()))]);
        default:
            bytes[place] = char(random.below(256));
            return bytes;
        }
    }

private slots:
    void roundTripsLoseNothing_data() {
        addTextFormats();
        QTest::newRow("png") << "a.png" << 1 << false;
    }
    void roundTripsLoseNothing() {
        QFETCH(QString, name);
        QFETCH(int, heaviest);
        QFETCH(bool, withMarkers);
        Random random(1);
        for (int round = 0; round < 24; ++round) {
            const Map map = randomMap(random, round % 4 == 0 ? 100 : 3, heaviest, withMarkers);
            writeMap(scratch_.path(name), {map, {}});
            QVERIFY2(readMap(scratch_.path(name)).map == map, scratch_.read(name));
        }
    }

    void aDamagedFileIsASoundMapOrARefusal_data() { addTextFormats(); }
    void aDamagedFileIsASoundMapOrARefusal() {
        QFETCH(QString, name);
        QFETCH(int, heaviest);
        QFETCH(bool, withMarkers);
        Random random(2);
        const QString path = scratch_.path(name);
        writeMap(path, {randomMap(random, 12, heaviest, withMarkers), {Options()}});
        const QByteArray sound = scratch_.read(name);

        int refused = 0;
        for (int round = 0; round < 300; ++round) {
            scratch_.write(name, damaged(sound, random));
            try {
                const Map map = readMap(path).map;
                QVERIFY(map.grid.cellCount() > 0);
                checkMarkers(map.grid, map.markers); // its refusal would name no file
            } catch (const InputError& error) {
                VERIFY_CONTAINS(error.what(), path);
                ++refused;
            }
        }
        QVERIFY(refused > 100);
    }
};

PATHLIGHT_SUITE(PropertyTest)
#include "property_test.moc"
