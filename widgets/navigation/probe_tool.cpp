#include "widgets/navigation/probe_tool.h"

namespace botscope {

QString ProbeTool::hint() const {
    return tr("Drag from a start to a goal, or click each. Drag either end to move it. Backspace removes the probe.");
}

void ProbeTool::press(const Pointer& pointer) {
    before_ = lab_.setup().probe;
    const auto grips = [&](Vec2 end) { return distance(end, pointer.at) <= 2 * pointer.reach; };
    held_ = &Segment::to;
    if (before_ && before_->from == before_->to) {
        move(pointer);
    } else if (!before_ || (!grips(before_->from) && !grips(before_->to))) {
        const Vec2 at = rounded(pointer.at, hundredths);
        lab_.set(&NavLab::Setup::probe, Segment{at, at});
    } else if (!grips(before_->to)) {
        held_ = &Segment::from;
    }
}

void ProbeTool::move(const Pointer& pointer) {
    if (auto probe = lab_.setup().probe; probe && held_ != nullptr) {
        (*probe).*held_ = rounded(pointer.at, hundredths);
        lab_.set(&NavLab::Setup::probe, probe);
    }
}

void ProbeTool::release(const Pointer& pointer) {
    // A click that wobbled is still only the start.
    if (const auto probe = lab_.setup().probe;
        probe && held_ != nullptr && distance(probe->from, probe->to) < pointer.reach) {
        lab_.set(&NavLab::Setup::probe, Segment{probe->from, probe->from});
    }
    held_ = nullptr;
}

bool ProbeTool::key(Qt::Key key, Qt::KeyboardModifiers /*modifiers*/) {
    if (key == Qt::Key_Backspace) {
        lab_.set(&NavLab::Setup::probe, std::nullopt);
    }
    return key == Qt::Key_Backspace;
}

void ProbeTool::cancel() {
    if (std::exchange(held_, nullptr) != nullptr) {
        lab_.set(&NavLab::Setup::probe, before_);
    }
}

} // namespace botscope
