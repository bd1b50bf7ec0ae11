// Tiled's levels: their encodings, what their parts mean, and their art.
#include "tests/io/helpers.h"

#include "core/io/art.h"
#include "core/io/overwrite.h"
#include "core/io/tiled_geometry.h"

#include <QDir>
#include <QPainterPath>
#include <QtEndian>

using namespace pathlight;
using namespace pathlight::test;

namespace {

// Global ids 1 to 3 say all about themselves, 4 and 5 have only a class, and 6 has nothing.
constexpr const char* tiles = R"(
    <tile id="0" type="road"><properties><property name="Cost" type="float" value="0.5"/></properties></tile>
    <tile id="1"><properties><property name="Collides" type="bool" value="true"/></properties></tile>
    <tile id="2" class="swamp"><properties><property name="move_cost" value="2.5"/></properties></tile>
    <tile id="3" type="grass"/><tile id="4" type="water"/>)";

QString tileset(const QString& content = tiles) {
    return R"(<tileset firstgid="1" tilewidth="16" tileheight="16">)" + content + "</tileset>";
}

QString layer(const QString& csv, const QString& attributes = {}, const QString& more = {}) {
    return QString(R"(<layer width="%1" height="%2" %3>%4<data encoding="csv">%5</data></layer>)")
        .arg(csv.section('/', 0, 0).count(',') + 1)
        .arg(csv.count('/') + 1)
        .arg(attributes, more, QString(csv).replace('/', ",\n"));
}

QString level(int width, int height, const QString& content,
              const QString& attributes = R"(orientation="orthogonal" tilewidth="16")") {
    return QString(
               R"(<?xml version="1.0"?><map width="%1" height="%2" tileheight="16" %3>%4</map>)")
        .arg(width)
        .arg(height)
        .arg(attributes, content);
}

QString propertyOf(const QString& name, const QString& value) {
    return QString(R"(<properties><property name="%1" value="%2"/></properties>)").arg(name, value);
}

// As "1 #/2.5 1" for two rows.
QString costsOf(const Map& map) {
    QString text;
    for (int y = 0; y < map.grid.height(); ++y) {
        for (int x = 0; x < map.grid.width(); ++x) {
            text += x > 0 ? " " : y > 0 ? "/" : "";
            text += map.grid.isOpen({x, y}) ? QString::number(map.grid.costAt({x, y})) : "#";
        }
    }
    return text;
}

QByteArray bytesOf(const std::vector<quint32>& gids) {
    QByteArray bytes(qsizetype(gids.size()) * 4, 0);
    qToLittleEndian<quint32>(gids.data(), qsizetype(gids.size()), bytes.data());
    return bytes;
}

QString zlib(const QByteArray& bytes) {
    return qCompress(bytes).sliced(4).toBase64();
}

// A letter for each pixel.
QImage pictureOf(const QStringList& rows) {
    const std::map<QChar, QRgb> colours{{'r', 0xFFFF0000}, {'g', 0xFF00FF00}, {'b', 0xFF0000FF},
                                        {'w', 0xFFFFFFFF}, {'m', 0xFFFF00FF}, {'.', 0}};
    QImage picture(int(rows[0].size()), int(rows.size()), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            picture.setPixel(x, y, colours.at(rows[y][x]));
        }
    }
    return picture;
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

    Scratch files_;

    Map read(const QString& text, const Costs& costs = {}) {
        return readMap(files_.write("level", text.toUtf8()), {.costs = costs}).map;
    }
    QString refusal(const QString& text, const Costs& costs = {}) {
        return refusalOf([&] { read(text, costs); });
    }
    // Of tiles two pixels a side.
    Map readDrawn(int width, int height, const QString& content) {
        return read(level(width, height, content, R"(tilewidth="2")")
                        .replace(R"(tileheight="16")", R"(tileheight="2")"),
                    {{otherKey, 1}});
    }

private slots:
    void readsEveryEncoding_data() {
        QTest::addColumn<QString>("compression");
        QTest::addColumn<QString>("data");
        const QByteArray bytes = bytesOf({1, 2, 0x8000'0003, 3, 1, 0xF000'0002});
        QTest::newRow("plain") << "" << QString(bytes.toBase64());
        QTest::newRow("zlib") << "zlib" << zlib(bytes);
        QTest::newRow("gzip") << "gzip"
                              << "H4sIAAAAAAACA2NkYGBgAmJmBoYGIGZghPA/AACXoAjNGAAAAA==";
        QTest::newRow("zstd") << "zstd"
                              << "KLUv/QRorQAAgkEECfA5/7v+I5IypVOoq5FGhXoABIpSBA==";
    }
    void readsEveryEncoding() {
        QFETCH(QString, compression);
        QFETCH(QString, data);
        const auto xml = [&](int width, const QString& content) {
            return level(
                width, 2,
                tileset() + QString(R"(<layer name="L" width="%1" height="2"><data encoding="base64"
                             compression="%2">  %3  </data></layer>)")
                                .arg(width)
                                .arg(compression, content));
        };
        QCOMPARE(costsOf(read(xml(3, data))), "0.5 # 2.5/2.5 0.5 #");
        VERIFY_CONTAINS(refusal(xml(2, data)), R"(layer "L": it holds more tiles than its 4)");
        VERIFY_CONTAINS(refusal(xml(4, data)), "fewer tiles than its 8");
        VERIFY_CONTAINS(refusal(xml(3, data.left(20))),
                        compression.isEmpty() ? "fewer" : "damaged");

        files_.write("set.tsx", tileset().toUtf8());
        const QString json = R"({"height": 2, "layers": [{"compression": "%1", "data": "%2",
            "encoding": "base64", "height": 2, "type": "tilelayer", "width": 3}], "tileheight": 16,
            "tilesets": [{"firstgid": 1, "source": "set.tsx"}], "tilewidth": 16, "width": 3})";
        QCOMPARE(costsOf(read(json.arg(compression, data))), "0.5 # 2.5/2.5 0.5 #");
    }

    void readsTilesAsTextAndFromSeveralTilesets() {
        QCOMPARE(costsOf(read(level(3, 1, tileset() + layer("1,2,2147483651")))), "0.5 # 2.5");
        QCOMPARE(costsOf(read(level(2, 1, tileset() + R"(<layer width="2" height="1"><data>
            <tile/><tile gid="2"/></data></layer>)"))),
                 "1 #");
        QDir(files_.path()).mkdir("sets");
        files_.write("sets/more.tsj", R"({"tilewidth": 16, "tiles": [{"id": 7, "properties":
            [{"name": "weight", "type": "int", "value": 4}]}]})");
        QCOMPARE(costsOf(read(R"({"height": 1, "width": 3, "tilewidth": 8, "tileheight": 8,
            "layers": [{"type": "tilelayer", "width": 3, "height": 1, "data": [1, 2147483655, 17]}],
            "tilesets": [{"firstgid": 1, "tileproperties": {"6": {"walkable": false}}},
                         {"firstgid": 10, "source": "sets/more.tsj"}]})")),
                 "1 # 4");
    }

    void anInfiniteMapIsAsLargeAsItsTiles() {
        const Map map = read(level(30, 20, tileset() + R"(<layer><data encoding="csv">
            <chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>
            <chunk x="0" y="0" width="2" height="2">3,2,0,0</chunk></data></layer>
            <objectgroup><object name="start" x="-8" y="-1"/></objectgroup>)",
                                   R"(infinite="1" tilewidth="16")"),
                             {{"empty", 7}});
        QCOMPARE(costsOf(map), "0.5 7 7/7 2.5 #");
        QCOMPARE(map.markers.starts, (std::vector<Point>{{0, 0}}));
    }

    void knowsTheUsualProperties_data() {
        QTest::addColumn<QString>("costs");
        for (const char* row : {"solid=true", "isWall=1", "BLOCKED=True", "collision=full",
                                "walkable=false", "ge_collide=true", "cost=-1", "Weight=wall"}) {
            QTest::newRow(row) << "#";
        }
        QTest::newRow("collides=false") << "1";
        QTest::newRow("passable=true") << "1";
        QTest::newRow("movementCost=0.100000001") << "0.1";
    }
    void knowsTheUsualProperties() {
        QFETCH(QString, costs);
        const QStringList pair = QString(QTest::currentDataTag()).split('=');
        const QString set = tileset(R"(<tile id="0">)" + propertyOf(pair[0], pair[1]) + "</tile>");
        QCOMPARE(costsOf(read(level(1, 1, set + layer("1")))), costs);
    }

    void tilesThatSayNothingNeedACostUnlessWallsAreMarked() {
        const QString silent = level(4, 1, tileset() + layer("1,4,5,6"));
        VERIFY_CONTAINS(refusal(silent), R"("grass", "water", "6")");
        VERIFY_CONTAINS(refusal(silent, {{"grass", 1}, {"6", 1}}), R"(for "water")");
        QCOMPARE(costsOf(read(silent, {{"Water", wall}, {"4", 3}, {otherKey, 2}})), "0.5 3 # 2");
        QCOMPARE(costsOf(read(silent, {{"road", 4}, {"grass", 2}, {"4", 3}, {otherKey, 1}})),
                 "4 3 1 1");
        QCOMPARE(costsOf(read(level(3, 1, tileset() + layer("2,4,6")))), "# 1 1");
        VERIFY_CONTAINS(refusal(level(3, 1, tileset() + layer("2,4,0"))), R"("empty")");
        VERIFY_CONTAINS(
            refusal(
                level(2, 1,
                      tileset(tiles + (R"(<tile id="5">)" + propertyOf("cost", "0")) + "</tile>") +
                          layer("2,6"))),
            R"("6")");
    }

    void theTopTileThatMeansSomethingCounts() {
        const QString text = level(5, 1, tileset() + layer("2,2,3,1,4") + layer("1,6,6,6,2"));
        QCOMPARE(costsOf(read(text)), "0.5 # 2.5 0.5 #");
        QCOMPARE(costsOf(read(text, {{otherKey, 1}})), "0.5 # 2.5 1 #");
        QCOMPARE(costsOf(read(text, {{otherKey, wall}})), "0.5 # # # #");
        QCOMPARE(costsOf(read(text, {{"6", 2}})), "0.5 2 2 2 #");
        const Map map = read(text);
        QCOMPARE(map.grid.kind(map.grid.kindAt({2, 0})).name, "swamp");
    }

    void aClassWhoseTilesDifferKeepsEachCost() {
        const QString set =
            tileset(R"(<tile id="0" type="mud">)" + propertyOf("cost", "2") +
                    R"(</tile><tile id="1" type="mud">)" + propertyOf("cost", "3") + "</tile>");
        QCOMPARE(costsOf(read(level(2, 1, set + layer("1,2")))), "2 3");
        QCOMPARE(costsOf(read(level(2, 1, set + layer("1,2")), {{"mud", 5}})), "5 5");
    }

    void layersAndGroupsHandDownTheirMeaning() {
        const QString text =
            level(5, 1,
                  tileset() + layer("4,4,4,4,4") +
                      layer("1,0,0,0,0", R"(name="Collision 2" visible="0")") +
                      R"(<group visible="0">)" + layer("0,2,0,0,0") + "</group><group>" +
                      propertyOf("cost", "4") + layer("6,0,6,1,0", R"(name="Mud")") + "</group>" +
                      layer("0,0,0,0,6", R"(name="Wall shadows")"));
        QCOMPARE(costsOf(read(text)), "# 1 4 0.5 1");
        QCOMPARE(costsOf(read(text, {{"road", 2}, {"Mud", 9}, {"wall shadows", 3}})), "# 1 9 2 3");
    }

    void aTerrainNamesItsTiles() {
        const QString text = level(2, 1,
                                   tileset(R"(<wangsets><wangset><wangcolor name="Sand"/>
            <wangcolor name="Sea"/><wangtile tileid="0" wangid="0,1,0,1,0,2,0,1"/>
            <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/></wangset></wangsets>)") +
                                       layer("1,2"));
        QCOMPARE(costsOf(read(text, {{"sand", 2}, {"sea", wall}})), "2 #");
        VERIFY_CONTAINS(refusal(text), R"("Sand", "Sea")");
        QCOMPARE(read(text, {{otherKey, 1}}).grid.kind(2).name, "Sea");
    }

    void shapesBlockTheCellsThatTheyReach_data() {
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("costs");
        QTest::newRow("a sloppy box") << R"(x="15" y="-1" width="18" height="18">)"
                                      << "1 # 1/1 1 1";
        QTest::newRow("a thin box") << R"(x="15" y="0" width="1" height="32">)"
                                    << "# 1 1/# 1 1";
        QTest::newRow("a turned box") << R"(x="32" y="0" width="32" height="16" rotation="90">)"
                                      << "1 # 1/1 # 1";
        QTest::newRow("a line") << R"(x="0" y="16"><polyline points="1,0 30,0"/>)"
                                << "1 1 1/# # 1";
        QTest::newRow("a triangle") << R"(x="0" y="0"><polygon points="0,0 32,0 0,32"/>)"
                                    << "# # 1/# 1 1";
        QTest::newRow("an ellipse") << R"(x="16" y="0" width="99" height="99"><ellipse/>)"
                                    << "1 1 #/1 # #";
        QTest::newRow("a tile") << R"(gid="6" x="16" y="32" width="32" height="16">)"
                                << "1 1 1/1 # #";
    }
    void shapesBlockTheCellsThatTheyReach() {
        QFETCH(QString, object);
        QFETCH(QString, costs);
        QCOMPARE(costsOf(read(level(3, 2,
                                    tileset() + R"(<objectgroup name="obstacles"><object )" +
                                        object + "</object></objectgroup>"))),
                 costs);
    }

    void runsAgreeWithTestingEachCell() {
        Random random(5);
        for (int round = 0; round < 200; ++round) {
            QPolygonF outline;
            for (int corner = random.between(3, 7); corner > 0; --corner) {
                outline << QPointF(random.between(-200, 1000) / 97.0,
                                   random.between(-200, 1000) / 89.0);
            }
            Grid runs(8, 8);
            tiled::forEachRun(outline, tiled::Object::Form::Area, {0, 0, 8, 8},
                              [&](int y, int first, int last) {
                                  runs.write({first, y}, std::vector(last - first + 1, wall));
                              });
            QPainterPath path;
            path.addPolygon(outline);
            path.closeSubpath();
            for (int cell = 0; cell < 64; ++cell) {
                const Point at{cell % 8, cell / 8};
                QVERIFY(runs.isOpen(at)
                            ? !path.intersects(QRectF(at.x + 0.11, at.y + 0.11, 0.78, 0.78))
                            : path.intersects(QRectF(at.x, at.y, 1, 1)));
            }
        }
    }

    void aLargeTileBlocksWithItsShapesAlone() {
        const QString tree = R"(<tileset firstgid="1" tilewidth="32" tileheight="32"><tile id="0">
            <objectgroup><object x="18" y="18" width="10" height="12"/></objectgroup></tile></tileset>)";
        QCOMPARE(costsOf(read(level(2, 2, tree + layer("0,0/1,0")))), "1 1/1 #");
        QCOMPARE(costsOf(read(level(2, 2, tree + layer("0,0/3221225473,0")))), "# 1/1 1");
        QCOMPARE(costsOf(read(level(2, 2, tree + R"(<objectgroup><object gid="1" x="0" y="32"/>
            </objectgroup>)"))),
                 "1 1/1 #");
    }

    void objectsBecomeMarkers() {
        files_.write("set.tsx", tileset(R"(<tile id="0" type="hero"/>)").toUtf8());
        files_.write("hero.tx", R"(<template><tileset firstgid="1" source="set.tsx"/>
            <object gid="1" width="16" height="32"/></template>)");
        const Map map = read(level(4, 2, tileset() + layer("4,4,4,2/4,4,4,4") + R"(
            <objectgroup><object template="hero.tx" x="16" y="32"/>
              <object name="PlayerStart" x="0" y="0"><point/></object>
              <object name="start" x="40" y="8" visible="0"/>
              <object name="North door" type="exit" x="40" y="0" width="24" height="16"/>
              <object name="legend" x="8" y="8"/></objectgroup>
            <objectgroup offsetx="16" visible="0"><object name="waypoint_3" x="40" y="20"/></objectgroup>)"));
        QVERIFY(map.markers == (Markers{{{0, 0}, {1, 1}}, {{2, 0}}, {{3, 1}}}));
    }

    void isometricObjectsAreMeasuredInTileHeights() {
        const Map map = read(level(3, 2, tileset() + R"(<objectgroup>
            <object name="start" x="40" y="8"/><object name="goal" gid="6" x="16" y="32"/>
            <object type="wall" x="16" y="0" width="16" height="32"/></objectgroup>)",
                                   R"(orientation="isometric" tilewidth="32")"));
        QCOMPARE(costsOf(map), "1 # 1/1 # 1");
        QVERIFY(map.markers == (Markers{{{2, 0}}, {{0, 1}}, {}}));
    }

    void readsItsCsvExport() {
        // The last is tile 3, flipped.
        QCOMPARE(
            costsOf(read("0,-1,3\n300,0,-2147483645\n", {{"-1", 1}, {"3", wall}, {otherKey, 2}})),
            "2 1 #/2 2 #");
        VERIFY_CONTAINS(refusal("5,-1,3\n5,5,3\n", {{"-1", 1}, {"3", wall}}), R"("5")");
    }

    void refusesWhatItCannotRead() {
        for (const QString way : {"hexagonal", "staggered"}) {
            VERIFY_CONTAINS(
                refusal(level(1, 1, {}, QString(R"(tilewidth="8" orientation="%1")").arg(way))),
                "this map is " + way);
        }
        VERIFY_CONTAINS(refusal(level(1, 1, R"(<tileset firstgid="1" source="gone.tsx"/>)")),
                        "gone.tsx is missing");
        VERIFY_CONTAINS(refusal(level(1, 1, tileset() + layer("x"))), R"("x" is no tile's id)");
        VERIFY_CONTAINS(refusal(level(1, 1, tileset() + layer("1")).chopped(9)), "XML is damaged");
        VERIFY_CONTAINS(refusal(level(1, 1, QString("<group>").repeated(5000))), "nested");
        VERIFY_CONTAINS(refusal(tileset()), "a Tiled tileset");
        VERIFY_CONTAINS(refusal(level(20000, 1, {})), "16,384");
        VERIFY_CONTAINS(refusal(level(1, 1, R"(<layer><data><chunk width="1" height="1"/>
            <chunk x="900000" width="1" height="1"/></data></layer>)",
                                      R"(infinite="1" tilewidth="16")")),
                        "16,384");
        VERIFY_CONTAINS(
            refusal(
                level(9999, 9999, QString(R"(<layer width="9999" height="9999"/>)").repeated(3))),
            "250 million");
        const QString bomb =
            R"(<layer width="1" height="1"><data encoding="base64" compression="%1">%2</data></layer>)";
        VERIFY_CONTAINS(refusal(level(1, 1, bomb.arg("zlib", zlib(QByteArray(1'000'000, 0))))),
                        "more tiles");
        VERIFY_CONTAINS(
            refusal(level(
                1, 1,
                bomb.arg("zstd",
                         "KLUv/QRoTAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAxIKAMyuyjk="))),
            "more tiles");
    }

    void drawsFlipsLayersAndTallTiles() {
        pictureOf({"......", ".rg.mw", ".bw.mm"}).save(files_.path("sheet.png"));
        pictureOf({"gg", "g.", "b.", "b."}).save(files_.path("tall.png"));
        const QString sets =
            R"(<tileset firstgid="1" tilewidth="2" tileheight="2" margin="1" spacing="1">
            <image source="sheet.png" trans="ff00ff"/></tileset>
            <tileset firstgid="5" tilewidth="2" tileheight="4"><tile id="0"><image source="tall.png"/></tile></tileset>)";
        const Map flips =
            readDrawn(5, 1, sets + layer("1,2147483649,1073741825,536870913,2684354561"));
        QCOMPARE(flips.art->draw({0, 0, 10, 2}, 2), pictureOf({"rggrbwrbbr", "bwwbrggwwg"}));
        QCOMPARE(flips.art->draw({1, 1, 4, 2}, 4), pictureOf({"rggg", "bwww"}));

        const Map layers = readDrawn(
            2, 2, sets + layer("1,1/0,0") + layer("2,0/0,5") + layer("1,1/1,1", R"(visible="0")"));
        QCOMPARE(layers.art->draw({0, 0, 4, 4}, 2), pictureOf({"rwgg", "bwgw", "..b.", "..b."}));
        QCOMPARE(layers.art->draw({2, 0, 2, 1}, 2), pictureOf({"gg"})); // from a cell out of view

        const Map faint = readDrawn(1, 1, sets + layer("1", R"(opacity="0.5")"));
        QCOMPARE(faint.art->draw({0, 0, 1, 1}, 2).pixelColor(0, 0), QColor(255, 0, 0, 127));
    }

    void anIsometricTileIsStraightened() {
        QImage diamond(64, 32, QImage::Format_RGB32);
        diamond.fill(Qt::red);
        std::fill_n(diamond.scanLine(16), 16 * diamond.bytesPerLine(),
                    255); // its near half is white
        diamond.save(files_.path("diamond.png"));
        const Map map = read(level(1, 1,
                                   R"(<tileset firstgid="1" tilewidth="64" tileheight="32">
            <image source="diamond.png"/></tileset>)" +
                                       layer("1"),
                                   R"(orientation="isometric" tilewidth="64")")
                                 .replace(R"(tileheight="16")", R"(tileheight="32")"),
                             {{otherKey, 1}});
        const QImage cell = map.art->draw({0, 0, 8, 8}, 8);
        QCOMPARE(cell.pixelColor(1, 1), QColor(Qt::red));
        QCOMPARE(cell.pixelColor(6, 6), QColor(Qt::white));
    }

    void noOutputReplacesTheArt() {
        const QString sheet = files_.write("level.png", "tiles");
        const QString project = files_.path("level.pathlight");
        writeMap(project, {readDrawn(1, 1, tileset(R"(<image source="level.png"/>)")), {}});
        for (const QString& map : {files_.path("level"), project}) {
            VERIFY_CONTAINS(refusalOf([&] { checkSparesMap(sheet, map); }), "the map's art");
            checkSparesMap(files_.write("figure.png", "old"), map);
        }
    }

    void aProjectFindsItsArtAgainAndOpensWithoutIt() {
        QDir folder(files_.path());
        folder.mkpath("game/saved");
        const QImage picture = pictureOf({"wwgg", "wwgg"});
        picture.save(files_.path("game/plan.png"));
        writeMap(files_.path("game/saved/a.pathlight"),
                 readMap(files_.path("game/plan.png"), {.scale = 2}));
        QVERIFY(folder.rename("game", "moved"));
        const QString path = files_.path("moved/saved/a.pathlight");
        QVERIFY(hasArt(readMap(path).map));
        QCOMPARE(readMap(path).map.art->draw(picture.rect(), 2), picture);

        QVERIFY(folder.rename("moved/plan.png", "moved/away.png"));
        Project without = readMap(path);
        QVERIFY(!hasArt(without.map));
        writeMap(path, without);
        QVERIFY(folder.rename("moved/away.png", "moved/plan.png"));
        QVERIFY(hasArt(readMap(path).map));

        without.map.art = artOfPicture(picture, {}, 2); // as when it was pasted
        writeMap(path, without);
        QVERIFY(folder.remove("moved/plan.png"));
        QCOMPARE(readMap(path).map.art->draw(picture.rect(), 2), picture);
    }
};

PATHLIGHT_SUITE(TiledTest)
#include "tiled_test.moc"
