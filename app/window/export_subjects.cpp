#include "app/window/export_subjects.h"

#include "widgets/canvas/frame_export.h"
#include "widgets/navigation/search_export.h"

using namespace Qt::StringLiterals;

namespace botscope {

Viewport ExportSubjects::viewFor(const Look& look, bool whole, int parts) const {
    const Viewport& shown = views_.canvas.viewport();
    QSize size = whole ? QSize(1200, 1200) / parts : shown.size.toSize();
    if (look.size) {
        size = QSize(look.size->width() / parts, look.size->height() - (look.withCaption ? captionHeight : 0))
                   .expandedTo({1, 1});
    }
    const Rect& bounds = views_.canvas.picture().shapes->map()->bounds;
    if (whole) {
        return viewOfWhole(bounds, size);
    }
    // The ground beyond the map is no reason to draw a picture of another shape smaller.
    const Rect visible = shown.visible();
    const bool showsAll = visible.contains(bounds.min) && visible.contains(bounds.max);
    if (showsAll && size != shown.size.toSize()) {
        return viewOfWhole(bounds, size);
    }
    Viewport view{.size = size};
    view.fit(visible, 0);
    return view;
}

ExportDialog::Steps ExportSubjects::ticks(bool whole) const {
    constexpr double usualSeconds = 10;
    const Playback& playback = session_.playback();
    const int span = playback.clock().rate().ticksOf(usualSeconds);
    const Tick from = std::max(playback.cursor() - span, playback.firstTick());
    const TickRange offered =
        session_.selection().range().value_or(TickRange{from, std::min(from + span, playback.lastTick())});
    const auto painterFor = [this, whole](const Look& look) -> Animation::Painter {
        const Run* rival = session_.runs().rival();
        FrameExport job{.recording = session_.playback().recording(),
                        .rival = rival != nullptr ? rival->recording : nullptr,
                        .picture = views_.canvas.picture(),
                        .view = viewFor(look, whole, 1),
                        .follows = !whole && views_.canvas.following(),
                        .withWhy = look.withCaption};
        job.picture.colours = Colours::of(look.theme);
        job.picture.layers = {};
        job.picture.trails = {};
        if (const TrailChoice trails = views_.canvas.trails().choice(); trails.shown) {
            job.trailed = trails.agentIn(*job.picture.frame, job.picture.agent);
            // In a film the trail grows with the run, even where it is that of a fixed range.
            job.trailTicks = [trails, clock = session_.playback().clock(),
                              selected = session_.selection().range()](const Frame& frame) {
                const TickRange all = trails.ticksAt(frame, clock, selected);
                return TickRange{std::min(all.from, frame.tick), std::min(all.to, frame.tick)};
            };
        }
        return [job = std::make_shared<FrameExport>(std::move(job))](int tick) { return job->draw(tick); };
    };
    return {tr("Ticks"),
            playback.firstTick().value,
            playback.lastTick().value,
            offered.from.value,
            offered.to.value,
            playback.clock().rate().perSecond,
            0,
            painterFor};
}

ExportDialog::Subject ExportSubjects::world(bool whole, const QString& baseName) const {
    const FramePtr frame = session_.shownFrame();
    const auto draw = [this, whole, frame, recording = session_.playback().recording()](const Look& look) {
        const Drawing drawing = views_.canvas.drawing(viewFor(look, whole, 1), look.theme);
        return look.withCaption ? withCaption(drawing, whyCaption(*recording, frame, session_.selection().agent()),
                                              Colours::of(look.theme))
                                : drawing;
    };
    ExportDialog::Subject subject{whole ? tr("The whole world") : tr("The world as it is shown"),
                                  tr("%1-world").arg(baseName), draw, true};
    if (frame) {
        subject.captionTitle = tr("Why, as a caption");
        subject.steps = ticks(whole);
    }
    return subject;
}

ExportDialog::Subject ExportSubjects::search(bool whole, const QString& baseName) const {
    constexpr double longestSeconds = 20;
    constexpr double restSeconds = 2;
    const auto jobFor = [this, whole](const Look& look) {
        SearchExport job{views_.lab.picture(), views_.canvas.picture(),
                         viewFor(look, whole, views_.lab.setup().comparing ? 2 : 1), look.withCaption};
        job.world.colours = Colours::of(look.theme);
        return job;
    };
    const auto painterFor = [jobFor](const Look& look) -> Animation::Painter {
        return [job = jobFor(look)](int step) { return job.draw(static_cast<std::size_t>(step)); };
    };
    const auto last = static_cast<int>(views_.lab.lastStep());
    return {whole ? tr("The search, on the whole map") : tr("The search as it is shown"),
            tr("%1-search").arg(baseName),
            [this, jobFor](const Look& look) { return jobFor(look).draw(views_.lab.step()); },
            true,
            tr("Each step's sentence, as a caption"),
            ExportDialog::Steps{tr("Steps"), 0, last, 0, last, std::max(1.0, std::ceil(last / longestSeconds)),
                                restSeconds, painterFor}};
}

std::vector<ExportDialog::Subject> ExportSubjects::all(const QString& baseName) const {
    const bool showsSearch = views_.lab.setup().probe || views_.lab.setup().comparing;
    std::vector<ExportDialog::Subject> subjects;
    for (const bool whole : {false, true}) {
        subjects.push_back(showsSearch ? search(whole, baseName) : world(whole, baseName));
    }
    if (session_.playback().frame()) {
        subjects.push_back({tr("The charts"), tr("%1-charts").arg(baseName),
                            [this](const Look& look) { return views_.timeline.drawing(look.size); }});
        subjects.push_back({tr("The tree"), tr("%1-tree").arg(baseName),
                            [this](const Look& look) { return views_.tree.drawing(look.size); }});
    }
    subjects.push_back({tr("The whole window"), tr("%1-window").arg(baseName), [window = &views_.window](const Look&) {
                            return Drawing{window->windowTitle().remove(u"[*]"_s), window->size(),
                                           [window](QPainter& painter) { window->render(&painter); }};
                        }});
    return subjects;
}

} // namespace botscope
