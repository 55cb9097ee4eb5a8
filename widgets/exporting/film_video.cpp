// Writes a video, by feeding the pictures to the program ffmpeg.
#include "core/base/output_files.h"
#include "widgets/common/qt_text.h"
#include "widgets/exporting/film.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

QString ffmpegProgram() {
    return QStandardPaths::findExecutable(u"ffmpeg"_s);
}

QStringList ffmpegArguments(const Film& film, const QString& output) {
    const QString input = u"-v error -f rawvideo -pix_fmt rgb0 -s %1x%2 -framerate %3 -i -"_s.arg(film.size.width())
                              .arg(film.size.height())
                              .arg(1 / film.secondsEach);
    // Players want this format of pixels, which takes even sides.
    const QString pixels = u"-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p"_s;
    const QString coding =
        output.endsWith(u".webm"_s) ? u"-crf 30 -b:v 0 -deadline realtime -cpu-used 5"_s : u"-movflags +faststart"_s;
    return QStringList{input, pixels, coding}.join(u' ').split(u' ') << output;
}

Result<void> encode(const Film& film, const QString& output) {
    constexpr int patienceMilliseconds = 120'000;
    QProcess ffmpeg;
    ffmpeg.start(ffmpegProgram(), ffmpegArguments(film, output));
    bool isTaking = ffmpeg.waitForStarted(patienceMilliseconds);
    for (int i = 0; i < film.pictures && isTaking; ++i) {
        const auto picture = film.pictureAt(i);
        if (!picture) {
            ffmpeg.kill();
            ffmpeg.waitForFinished();
            return fail(picture);
        }
        const QImage plain = picture->convertToFormat(QImage::Format_RGBX8888);
        isTaking = ffmpeg.write(reinterpret_cast<const char*>(plain.constBits()), plain.sizeInBytes()) > 0;
        while (isTaking && ffmpeg.bytesToWrite() > 0) {
            isTaking = ffmpeg.waitForBytesWritten(patienceMilliseconds);
        }
    }
    ffmpeg.closeWriteChannel();
    ffmpeg.waitForFinished(patienceMilliseconds);
    if (isTaking && ffmpeg.state() == QProcess::NotRunning && ffmpeg.exitStatus() == QProcess::NormalExit &&
        ffmpeg.exitCode() == 0) {
        return {};
    }
    const QString said = QString::fromUtf8(ffmpeg.readAllStandardError()).trimmed().section(u'\n', 0, 0);
    return fail(Message::tr("ffmpeg failed: %1").arg((said.isEmpty() ? ffmpeg.errorString() : said).toStdString()));
}

Result<void> copyInto(File& to, const Path& from) {
    auto source = File::open(from, File::Mode::Read);
    RETURN_IF_FAILED(source);
    while (true) {
        const auto bytes = source->read(mebibyte);
        RETURN_IF_FAILED(bytes);
        if (bytes->empty()) {
            return {};
        }
        RETURN_IF_FAILED(to.write(*bytes));
    }
}

} // namespace

bool canWriteVideo() {
    return !ffmpegProgram().isEmpty();
}

Result<void> writeVideo(const Film& film, const Path& path) {
    if (!canWriteVideo()) {
        return failIn(
            path,
            Message::tr("a video takes the program ffmpeg, which is not installed; install it, or export a .gif"));
    }
    // So the user's file is replaced only by a whole video, and its name never reaches ffmpeg.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return failIn(path, Message::verbatim(folder.errorString().toStdString()));
    }
    const QString draft = folder.filePath(u"video"_s + toQt(extensionOf(path)));
    RETURN_IF_FAILED(inFile(encode(film, draft), toUtf8(path)));
    return writeAtomically(path, [&](File& file) { return copyInto(file, toPath(draft)); });
}

} // namespace botscope
