#include "widgets/editor/map_preview.h"

#include "widgets/canvas/map_painter.h"
#include "widgets/common/qt_text.h"

using namespace Qt::StringLiterals;

namespace botscope {

MapPreview::MapPreview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview"));
    setMinimumSize(240, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MapPreview::load(const MapLoader& loader) {
    const auto work = [loader](const std::stop_token& stop) {
        Diagnostics warnings;
        auto map = loader(warnings, stop);
        return map ? std::pair(std::make_shared<const MapShapes>(std::make_shared<const Map>(std::move(*map))),
                               warnings)
                   : std::pair(std::shared_ptr<const MapShapes>(), map.error());
    };
    task_.startStoppable(work, [this](auto outcome) {
        std::tie(shapes_, problems_) = std::move(outcome);
        update();
        Q_EMIT changed();
    });
    update();
    Q_EMIT changed();
}

QString MapPreview::summary() const {
    if (!shapes_) {
        return {};
    }
    const Map& shown = *shapes_->map();
    QStringList parts;
    for (std::size_t index = 0; index < objectKindNames.words.size(); ++index) {
        const auto kind = static_cast<ObjectKind>(index);
        if (const auto count = std::ranges::count(shown.objects, kind, &MapObject::kind); count > 0) {
            parts << tr("%1 (%L2)").arg(toQt(nameOf(kind))).arg(count);
        }
    }
    return tr("%1 × %2 m: %3")
        .arg(shortNumber(shown.bounds.width()), shortNumber(shown.bounds.height()),
             parts.empty() ? tr("empty") : parts.join(u", "_s));
}

void MapPreview::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours = Colours::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colours.outside);
    if (!shapes_) {
        return;
    }
    Viewport view{.size = size()};
    view.fit(shapes_->map()->bounds, Sketch::edgeMargin);
    Sketch sketch(painter, view, colours);
    paintGround(sketch, shapes_->map()->bounds, 0);
    painter.setOpacity(busy() ? 0.6 : 1);
    paintObjects(sketch, *shapes_, false);
}

} // namespace botscope
