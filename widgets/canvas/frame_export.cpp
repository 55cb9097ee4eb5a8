#include "widgets/canvas/frame_export.h"

#include "core/analysis/account.h"
#include "widgets/common/qt_text.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

/// Reads on ahead, since the next picture of an animation will want a little more.
void extendTrails(TrailPicture& picture, const Recording& recording, TickRange wanted, AgentId only) {
    constexpr int ticksAhead = 10 * ticksPerSecond;
    std::erase_if(picture.trails, [&](const auto& piece) { return piece->ticks.to < wanted.from; });
    const bool isFresh = picture.trails.empty();
    if (isFresh || picture.trails.back()->ticks.to < wanted.to) {
        const Tick from = isFresh ? wanted.from : picture.trails.back()->ticks.to;
        TrailPicture more = TrailPicture::read(recording, {{from, wanted.to + ticksAhead}}, only);
        more.trails.insert(more.trails.begin(), picture.trails.begin(), picture.trails.end());
        picture = std::move(more);
    }
    picture.ticks = wanted;
}

} // namespace

Result<Drawing> FrameExport::draw(int tick) {
    const auto frame = recording->requireFrame(tick);
    RETURN_IF_FAILED(frame);
    picture.showFrame(*recording, *frame, rival.get());
    if (trailTicks) {
        extendTrails(picture.trails, *recording, trailTicks(**frame), trailed);
    }
    if (const Entity* body = (*frame)->bodyOf(picture.agent); follows && body != nullptr && body->placed) {
        view = keepingInView(view, body->position);
    }
    Drawing drawing = worldDrawing(picture, view);
    if (withWhy) {
        drawing = withCaption(std::move(drawing), whyCaption(*recording, *frame, picture.agent), picture.colours);
    }
    RETURN_IF_FAILED(recording->checkReads());
    if (rival) {
        RETURN_IF_FAILED(rival->checkReads());
    }
    return drawing;
}

QString whyCaption(const Recording& recording, const FramePtr& frame, AgentId agent) {
    const QString name = toQt(frame->nameOf(agent));
    const auto account = accountFor(recording, frame, agent);
    if (!account) {
        return QCoreApplication::translate("FrameExport", "%1: no decision is on record for this tick.").arg(name);
    }
    const Explanation& why = account->explanation;
    QStringList reasons;
    for (const Reason& reason : why.because) {
        reasons << toQt(Message::tr("%1: %2").arg(account->tree->label(reason.node).name).arg(reason.dated()));
    }
    QStringList lines{toQt(Message::tr("%1: %2").arg(frame->nameOf(agent)).arg(why.headline))};
    if (!reasons.empty()) {
        lines << QCoreApplication::translate("FrameExport", "Because %1").arg(reasons.join(u"; "_s));
    }
    for (const StateStay& stay : why.states) {
        if (!stay.machine.valid()) {
            lines << toQt(stay.text);
        }
    }
    for (const Message& remark : {why.note, why.movement}) {
        if (!remark.empty()) {
            lines << capitalised(toQt(remark));
        }
    }
    return lines.join(u'\n');
}

} // namespace botscope
