// Borrows the canvas for one click.
#pragma once

#include "widgets/canvas/tool.h"

namespace botscope {

class PickTool : public Tool {
public:
    /// `done` gets the place, or nothing if the user cancels.
    PickTool(QString hint, std::function<void(std::optional<Vec2>)> done)
        : hint_(std::move(hint)), done_(std::move(done)) {}

    QString hint() const override { return hint_; }
    void press(const Pointer& pointer) override { finish(rounded(pointer.at, hundredths)); }
    void cancel() override { finish({}); }

private:
    void finish(std::optional<Vec2> at) {
        if (const auto done = std::exchange(done_, {})) {
            done(at);
        }
    }

    QString hint_;
    std::function<void(std::optional<Vec2>)> done_;
};

} // namespace botscope
