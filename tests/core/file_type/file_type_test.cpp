#include "core/file_type/file_type.h"
#include "tests/support/foreign_files.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

class FileTypeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theContentCountsWhateverTheName() {
        using enum FileKind;
        const std::vector<std::pair<std::string, FileKind>> files{
            {"\xEF\xBB\xBF {\"format\": \"botscope-map\"}", Map},
            {"<?xml version='1.0'?>\r\n<!-- <root> --><map width='1'/>", Tiled},
            {"{\"layers\": [], \"tilewidth\": 8}", Tiled},
            {ldtkProject(), Ldtk},
            {"type octile\r\nheight 1\r\nwidth 1\r\nmap\r\n.", Grid},
            {pngOf(1, 1, std::array<std::uint8_t, 1>{}), Image},
            {"P2 1 1 1 0", Image},
            {"# saved\nimage: a.pgm\nresolution: 0.05\n", RosMap},
            {"{\"format\": \"botscope-log\"}\n{\"tick\": 1}\n", JsonLog},
            {btlogOf("<root/>", {}), BtLog},
            {treeXml("<A/>"), Tree},
            {must(readBytes(sourceFile("tests/fixtures/version1.botrec"), mebibyte)), Recording},
            {must(readBytes(sourceFile("tests/fixtures/version1-batch.json"), mebibyte)), BatchResults}};
        for (const auto& [bytes, kind] : files) {
            for (const char* name : {"a", "a.xml", "a.json", "a.botmap", "a.botrec", "a.map", "a.png"}) {
                QVERIFY2(recogniseBytes(bytes, name).kind == kind, (name + bytes.substr(0, 40)).c_str());
            }
        }
    }

    void aFileThatIsNotReadIsNamed() {
        const std::vector<std::pair<std::string, std::string>> files{
            {"[gd_scene format=3]", "Godot scene"},
            {"%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:", "Unity asset"},
            {"\xFF\xD8\xFF\xE0", "JPEG (save it as PNG)"},
            {"PK\x03\x04", "ZIP"},
            {"<svg/>", "SVG"},
            {"<recipe/>", "XML whose outermost element is <recipe>"},
            {"{\"name\": 1}", "JSON of another program"},
            {"version https://git-lfs.github.com/spec/v1", "git lfs pull"},
            {"Dear diary", "a text of no known format"},
            {std::string("\x01\0\x02\0\0\0\x03", 7), "a binary file of no known format"}};
        for (const auto& [bytes, words] : files) {
            const FileType type = recogniseBytes(bytes, "a.data");
            QCOMPARE(type.kind, FileKind::Foreign);
            VERIFY_CONTAINS(type.name, words);
        }
    }

    void aDamagedFileGoesToTheReaderOfItsExtension() {
        QCOMPARE(recogniseBytes("garbage", "a.TMX").kind, FileKind::Tiled);
        QCOMPARE(recogniseBytes("", "a.botrec").kind, FileKind::Recording);
        QCOMPARE(recogniseBytes("", "a").kind, FileKind::Unknown);
    }
};

BOTSCOPE_SUITE(file_type, FileTypeTest)
#include "file_type_test.moc"
