#include "core/io/tiled_document.h"

#include "core/io/files.h"
#include "core/map/grid.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

#include <cmath>
#include <map>

namespace pathlight::tiled {
namespace {

constexpr int deepest = 200; // elements within elements

// The list in which the JSON form keeps such an element, if it does.
const char* listFor(const QString& parent, const QString& tag) {
    static const std::map<QString, const char*> lists{
        {"layer", "layers"},     {"objectgroup", "layers"}, {"imagelayer", "layers"},
        {"group", "layers"},     {"tileset", "tilesets"},   {"tile", "tiles"},
        {"object", "objects"},   {"chunk", "chunks"},       {"wangset", "wangsets"},
        {"wangcolor", "colors"}, {"wangtile", "wangtiles"}, {"property", "properties"}};
    const auto list = lists.find(tag);
    return list == lists.end() || parent == "template" || parent == "tile" ? nullptr : list->second;
}

QJsonArray pointsOf(const QString& text) {
    QJsonArray points;
    for (const QString& pair : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        points.append(QJsonObject{{"x", pair.section(',', 0, 0)}, {"y", pair.section(',', 1)}});
    }
    return points;
}

// For an element that a parent has one of.
void adopt(QJsonObject& parent, const QString& tag, const QJsonObject& child) {
    if (tag == "data" || tag == "properties" || tag == "wangsets") { // the JSON has no such level
        for (auto field = child.begin(); field != child.end(); ++field) {
            parent[field.key()] = field.value();
        }
    } else if (tag == "image") {
        parent["image"] = child["source"];
        parent["transparentcolor"] = child["trans"];
        parent["imagedata"] = child["data"];
        parent["imagewidth"] = child["width"];
        parent["imageheight"] = child["height"];
    } else if (tag == "polygon" || tag == "polyline") {
        parent[tag] = pointsOf(child["points"].toString());
    } else if (tag == "ellipse" || tag == "capsule" || tag == "point") {
        parent[tag] = true;
    } else {
        parent[tag] = child;
    }
}

QJsonObject readElement(QXmlStreamReader& xml, int depth) {
    const QString tag = xml.name().toString();
    QJsonObject element;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        element[attribute.name()] = attribute.value().toString();
    }
    if (depth > deepest) {
        xml.raiseError(QString("it is nested more than %1 deep").arg(deepest));
    }
    if (tag == "map" && !flagAt(element, "infinite") && element.contains("width")) {
        checkSize(wholeAt(element, "width"), wholeAt(element, "height")); // before it is all read
    }

    const bool holdsTiles = tag == "data" || tag == "chunk";
    std::map<QString, QJsonArray> lists;
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters() && !xml.isWhitespace()) {
            text += xml.text();
        } else if (xml.isStartElement() && holdsTiles && xml.name() == u"tile") {
            const QString gid = xml.attributes().value("gid").toString();
            text += (gid.isEmpty() ? "0" : gid) + ',';
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            const QString childTag = xml.name().toString();
            QJsonObject child = readElement(xml, depth + 1);
            const char* list = listFor(tag, childTag);
            if (!list) {
                adopt(element, childTag, child);
                continue;
            }
            if (list == std::string_view("layers")) {
                child["type"] = childTag == "layer" ? "tilelayer" : childTag;
            }
            lists[list].append(child);
        }
    }
    for (const auto& [key, list] : lists) {
        element[key] = list;
    }
    if (!text.isEmpty()) {
        element[holdsTiles ? "data" : "value"] = text;
    }
    return element;
}

} // namespace

QJsonObject readDocument(QIODevice& device, const QString& name) {
    if (!readHead(device).trimmed().startsWith('<')) {
        return readJson(device, name);
    }
    device.seek(0);
    QXmlStreamReader xml(&device);
    xml.readNextStartElement();
    QJsonObject root = checkAt(name, [&] { return readElement(xml, 0); });
    if (xml.hasError()) {
        refuse(lineOf(name, xml.lineNumber()),
               "the XML is damaged or cut short: " + xml.errorString());
    }
    return root;
}

QString textOf(const QJsonValue& value) {
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 15)
                            : value.toVariant().toString();
}

double numberAt(const QJsonObject& object, const char* key, double absent) {
    const QJsonValue value = object[key];
    if (value.isUndefined()) {
        return absent;
    }
    bool isNumber = value.isDouble();
    const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    if (!isNumber || std::isnan(number) || std::abs(number) > 1e9) {
        throw InputError(QString("\"%1\" is %2, which is no number that a map can hold")
                             .arg(key, excerpt(textOf(value)))
                             .toStdString());
    }
    return number;
}

int wholeAt(const QJsonObject& object, const char* key, int absent) {
    return int(numberAt(object, key, absent));
}

bool flagAt(const QJsonObject& object, const char* key, bool absent) {
    return object.contains(key) ? object[key].toVariant().toBool() : absent;
}

} // namespace pathlight::tiled
