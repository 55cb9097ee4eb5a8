#include "core/steering/blend.h"

namespace botscope {

Message nameOf(Behaviour behaviour) {
    switch (behaviour) {
    case Behaviour::Seek:
        return Message::tr("seek");
    case Behaviour::Flee:
        return Message::tr("flee");
    case Behaviour::Arrive:
        return Message::tr("arrive");
    case Behaviour::Pursue:
        return Message::tr("pursue");
    case Behaviour::Evade:
        return Message::tr("evade");
    case Behaviour::FollowPath:
        return Message::tr("follow path");
    case Behaviour::Brake:
        return Message::tr("brake");
    case Behaviour::AvoidWalls:
        return Message::tr("avoid walls");
    case Behaviour::Separation:
        break;
    }
    return Message::tr("separation");
}

} // namespace botscope
