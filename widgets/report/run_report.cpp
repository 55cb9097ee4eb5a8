#include "widgets/report/run_report.h"

#include "core/analysis/findings.h"
#include "core/analysis/standing.h"
#include "core/recording/gaps.h"
#include "widgets/canvas/frame_export.h"
#include "widgets/common/qt_text.h"
#include "widgets/inspector/why_html.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/tree/tree_picture.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

using Request = RunReport::Request;

constexpr int pageWidth = 1100;

WorldPicture lookOf(const Request& request) {
    return {.agent = request.agent.agent(), .overlays = request.overlays, .colours = Colours::of(Theme::Light)};
}

/// The range's last tick, or the last before it if damage has taken that.
Tick lastTickOf(const Request& request) {
    const std::vector<TickRange> gaps = request.recording->gapsIn(request.ticks);
    return !gaps.empty() && gaps.back().to == request.ticks.to ? gaps.back().from - 1 : request.ticks.to;
}

void addFacts(HtmlPage& page, const Request& request, const Frame& last) {
    const Scene& scene = *last.scene;
    const GameType* game = findGame(scene.game).value_or(nullptr);
    QStringList sentences;
    if (game != nullptr) {
        sentences << RunReport::tr("%1, seed %2.").arg(toQt(game->title), QString::number(scene.seed.value));
    }
    sentences << RunReport::tr("Ticks %1 to %2, which end at %3.")
                     .arg(request.ticks.from.value)
                     .arg(last.tick.value)
                     .arg(clockTime(last.seconds));
    if (game != nullptr && game->defaultLastTick == last.tick) {
        sentences << toQt(resultOf(last));
    }
    for (const Squad& squad : scene.squads) {
        const QString tree = squad.tree ? displayPath(pathFromUtf8(squad.tree->source->origin).filename()) : QString();
        if (!tree.isEmpty()) {
            sentences << (squad.team.valid()
                              ? RunReport::tr("%1 runs the tree %2.").arg(toQt(scene.titleOf(squad.team)), tree)
                              : RunReport::tr("The tree is %1.").arg(tree));
        }
    }
    page.addParagraph(sentences.join(u' '));
    page.addParagraph(toQt(caveatOf(request.recording->gapsIn(request.ticks))));
    page.addParagraph(toQt(blindSpotsOf(scene.origin)));
}

Result<void> addWorld(HtmlPage& page, const Request& request, const Frame& last) {
    constexpr int leastHeight = 400;
    constexpr int mostHeight = 900;
    const Rect& bounds = last.scene->map.bounds;
    const int height =
        static_cast<int>(std::clamp<double>(pageWidth * bounds.height() / bounds.width(), leastHeight, mostHeight));
    const AgentId agent = request.agent.agent();
    const AgentId trailed = request.trailSeconds ? trailedAgentOf(last, agent) : agent;
    FrameExport world{.recording = request.recording,
                      .picture = lookOf(request),
                      .view = viewOfWhole(bounds, {pageWidth, height}),
                      .trailTicks =
                          [&](const Frame& frame) {
                              return request.trailSeconds
                                         ? ticksBefore(frame, *request.trailSeconds, request.recording->clock())
                                         : request.ticks;
                          },
                      .trailed = trailed};
    const auto drawing = world.draw(last.tick.value);
    RETURN_IF_FAILED(drawing);
    page.addHeading(RunReport::tr("The world"));
    page.addParagraph(trailed.valid() ? RunReport::tr("The trail shows where %1 went, coloured by action.")
                                            .arg(toQt(last.scene->nameOf(request.agent)))
                                      : RunReport::tr("The trails show where the agents went, coloured by action."));
    page.addPicture(*drawing);
    return {};
}

/// The agent's surroundings, with the trails that led there.
std::optional<Drawing> closeUpOf(const Request& request, const Frame& frame) {
    constexpr QSize size(560, 420);
    constexpr double metresAround = 35;
    constexpr double trailSeconds = 10;
    const AgentId agent = request.agent.agent();
    Viewport view = viewOfWhole(frame.scene->map.bounds, size);
    if (const Entity* body = frame.bodyOf(agent); body != nullptr && view.visible().height() > 2 * metresAround) {
        view.fit(Rect::around(body->position, {}).grown(metresAround), 0);
    }
    FrameExport world{
        .recording = request.recording,
        .picture = lookOf(request),
        .view = view,
        .trailTicks = [&](const Frame& shown) { return ticksBefore(shown, trailSeconds, request.recording->clock()); },
        .trailed = trailedAgentOf(frame, agent)};
    const auto drawing = world.draw(frame.tick.value);
    return drawing ? std::optional(*drawing) : std::nullopt;
}

void addWhy(HtmlPage& page, const Request& request, const FramePtr& frame, bool withPicture) {
    const Colours colours = Colours::of(Theme::Light);
    const auto report = WhyReport::of(*request.recording, frame, request.agent.agent(), {}, {});
    const QString none =
        RunReport::tr("No decision of %1 is on record for this tick.").arg(toQt(frame->scene->nameOf(request.agent)));
    page.addMarkup(report ? reportHtml(*report, {}, {.colours = colours, .hasLinks = false})
                          : noticeHtml(none, colours),
                   withPicture ? closeUpOf(request, *frame) : std::nullopt);
}

void addMoment(HtmlPage& page, const Request& request) {
    const Frame& frame = *request.frame;
    const AgentId agent = request.agent.agent();
    page.addHeading(RunReport::tr("At %1, tick %2").arg(clockTime(frame.seconds)).arg(frame.tick.value));
    addWhy(page, request, request.frame, true);
    if (frame.treeOf(agent) != nullptr) {
        page.addHeading(RunReport::tr("The tree"));
        page.addPicture(TreePicture::of(*request.recording->lastThinking(request.frame, agent), agent)
                            .drawing(treeTitle(frame, agent)));
    }
}

void addBookmarks(HtmlPage& page, const Request& request, const std::stop_token& stop) {
    // More pictures would make the file too large to mail.
    constexpr int mostPictures = 30;
    int count = 0;
    for (const auto& [tick, bookmark] : request.recording->bookmarks()) {
        if (!request.ticks.contains(tick) || stop.stop_requested()) {
            continue;
        }
        if (count == 0) {
            page.addHeading(RunReport::tr("Bookmarks"));
        }
        ++count;
        const auto frame = request.recording->requireFrame(tick.value);
        const QString time = clockTime(request.recording->clock().secondsAt(tick));
        const QString note = bookmark.note.empty() ? RunReport::tr("Bookmark") : toQt(bookmark.note);
        page.addSubheading(RunReport::tr("%1, tick %2: %3").arg(time, QString::number(tick.value), note));
        if (frame) {
            Request own = request;
            if (const Member* marked = (*frame)->memberOf(bookmark.agent)) {
                own.agent = *marked;
            }
            addWhy(page, own, *frame, count <= mostPictures);
        } else {
            page.addParagraph(capitalised(toQt(frame.error().front().cause)));
        }
    }
}

void addFindings(HtmlPage& page, const Request& request, const Progress& progress) {
    constexpr qsizetype mostOfAKind = 25;
    const std::vector<Finding> findings =
        findingsOf(*request.recording, {.range = request.ticks, .stop = progress.stop, .progress = progress.share});
    page.addHeading(RunReport::tr("Findings"));
    page.addParagraph(findings.empty() ? RunReport::tr("Nothing stands out.") : QString());
    page.addParagraph(toQt(caveatOnDecisions(*request.recording)));
    for (const FindingKind kind : findingKindsByWeight) {
        TextTable table{{RunReport::tr("Time"), RunReport::tr("Ticks"), RunReport::tr("Finding")}};
        for (const Finding& one : findings) {
            if (one.kind == kind && table.rows.size() < mostOfAKind) {
                table.rows << QStringList{clockTime(request.recording->clock().secondsAt(one.ticks.from)),
                                          u"%1–%2"_s.arg(one.ticks.from.value).arg(one.ticks.to.value),
                                          toQt(one.textWithTeam())};
            }
        }
        if (const qlonglong count = std::ranges::count(findings, kind, &Finding::kind); count > 0) {
            const QString listed = count > mostOfAKind
                                       ? RunReport::tr("the first %L1 of %L2").arg(mostOfAKind).arg(count)
                                       : QLocale().toString(count);
            page.addSubheading(RunReport::tr("%1 (%2)").arg(capitalised(toQt(nameOf(kind))), listed));
            page.addTable(table);
        }
    }
}

} // namespace

Result<RunReport> RunReport::read(const Request& request, const Progress& progress) {
    const auto last = request.recording->requireFrame(lastTickOf(request).value);
    RETURN_IF_FAILED(last);
    RunReport report;
    report.opening_.addTitle(request.title);
    addFacts(report.opening_, request, **last);
    RETURN_IF_FAILED(addWorld(report.opening_, request, **last));

    auto charts = ChartPicture::read({request.recording,
                                      nullptr,
                                      request.frame->scene,
                                      request.series,
                                      {request.agent},
                                      request.ticks,
                                      pageWidth,
                                      progress.stop});
    RETURN_IF_FAILED(charts);
    report.charts_ = std::move(*charts);
    report.charts_.frame = request.frame;
    report.chartTitle_ = chartTitle(*request.frame->scene, request.agent);

    addBookmarks(report.rest_, request, progress.stop);
    addMoment(report.rest_, request);
    addFindings(report.rest_, request, progress);
    report.rest_.addHeading(tr("To run it again"));
    if (const auto reproduction = Reproduction::of(*request.recording)) {
        report.rest_.addReproduction(*reproduction);
    } else {
        report.rest_.addParagraph(capitalised(toQt(reproduction.error())));
    }
    RETURN_IF_FAILED(request.recording->checkReads());
    return report;
}

std::string RunReport::bytes() const {
    constexpr int rowHeight = 160;
    HtmlPage page = opening_;
    if (!charts_.data.rows.empty()) {
        page.addHeading(tr("Charts"));
        page.addPicture(Chart::drawing(charts_, chartTitle_,
                                       {pageWidth, rowHeight * (static_cast<int>(charts_.data.rows.size()) + 1)}));
    }
    page.append(rest_);
    return page.bytes();
}

} // namespace botscope
