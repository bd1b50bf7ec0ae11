#include "core/io/overwrite.h"

#include "core/io/art.h"
#include "core/io/formats.h"
#include "core/io/ros.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <filesystem>

namespace pathlight {
namespace {

bool isSameFile(const QString& a, const QString& b) {
    std::error_code missing;
    return std::filesystem::equivalent(QFile(a).filesystemFileName(), QFile(b).filesystemFileName(),
                                       missing);
}

// A file that is not what Pathlight would write holds more than its map: greys, labels, comments.
bool holdsOnly(const QString& path, const Project& project) {
    const QTemporaryDir folder;
    const QString copy = folder.filePath("map." + suffixOf(path));
    writeMap(copy, project);
    return openFile(copy)->readAll() == openFile(path)->readAll();
}

} // namespace

void checkSparesMap(const QString& output, const QString& mapPath) {
    if (mapPath.isEmpty() || !QFile::exists(output)) {
        return;
    }
    // Where the system has no such name, it is the same as no file.
    if (isSameFile(output, mapPath == "-" ? "/dev/stdin" : mapPath)) {
        refuse(output, "this is the map's own file, which would be lost; choose another name");
    }
    for (const QString& art : artFilesOf(mapPath)) {
        if (isSameFile(output, art)) {
            refuse(output, "this is the map's art, which would be lost; choose another name");
        }
    }
    // Writing a ROS map replaces the picture that it names.
    const QString image = rosImage(mapPath).value_or(mapPath);
    // To look into a pipe would wait for ever.
    const QString replaced = isPipe(output) ? output : rosImage(output).value_or(output);
    if (isSameFile(output, image) || isSameFile(replaced, image)) {
        refuse(output, "this is the map's own image, which would be lost; choose another name");
    }
}

bool changesOnlyMarkers(const QString& output, const QString& mapPath, const Project& project) {
    if (!isSameFile(output, mapPath) || rosImage(mapPath)) {
        return false;
    }
    try {
        const Project before = readMap(output);
        const bool staysAProject = suffixOf(QFileInfo(output).canonicalFilePath()) == "pathlight" &&
                                   suffixOf(output) == "pathlight";
        return before.map.grid == project.map.grid && losses(output, project).isEmpty() &&
               (staysAProject || holdsOnly(output, before));
    } catch (const InputError&) {
        return false; // it takes options to read, or its format cannot be written
    }
}

} // namespace pathlight
