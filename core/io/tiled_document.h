// Tiled writes maps, tilesets and templates as XML or as JSON. Both are read into the JSON's form.
#pragma once

#include <QIODevice>
#include <QJsonObject>

namespace pathlight::tiled {

// What XML holds as an attribute stays text, so read values with the functions below.
QJsonObject readDocument(QIODevice& device, const QString& name);

// These throw an InputError for what is no number, or one past a thousand million.
double numberAt(const QJsonObject& object, const char* key, double absent = 0);
int wholeAt(const QJsonObject& object, const char* key, int absent = 0);
bool flagAt(const QJsonObject& object, const char* key, bool absent = false);
// A number or a flag too.
QString textOf(const QJsonValue& value);

} // namespace pathlight::tiled
