// One tick that uses every call of the writer, for the tests of a log that is on, off and disabled.
#ifndef EVERY_CALL_H
#define EVERY_CALL_H

#include <botscope/record.h>
#include <math.h>

/// Gives whether botscope_test and botscope_offer left the game with the right answers.
static int make_every_call(botscope_log* log) {
    const double cone[] = {1, 2, 30, 90, 60};
    const double line[] = {0, 0, 1, 1, 2, 0};
    double gravity = 9.5;
    double sight = 12;
    botscope_offer(log, "gravity", &gravity);
    botscope_event(log, "dawn");

    botscope_agent(log, 7, 1.5, -2, 90);
    botscope_label(log, "team", "red");
    botscope_tree(log, "Guard", "<root/>");
    botscope_value(log, "health", 0.1);
    botscope_text(log, "mood", "calm");
    const int is_near = botscope_test(log, "Near", "distance", 9, "<", 5);
    const int is_armed = botscope_test(log, "3", "ammo", 2, ">=", 2);
    botscope_node(log, "Chase", BOTSCOPE_HALTED, "no path");
    botscope_node(log, "004", BOTSCOPE_RUNNING, 0);
    botscope_state(log, "Alert", "a noise");
    botscope_choice(log, "Cover");
    botscope_option(log, "Door", NAN, NAN, NAN, "in sight");
    botscope_option(log, "Crate", 3, 4, 0.75, 0);
    botscope_part(log, "near", 0.5);
    botscope_part(log, "hidden", 0.25);
    botscope_chosen(log);
    botscope_draw(log, "senses", BOTSCOPE_CONE, cone, 5, "red");
    botscope_draw(log, 0, BOTSCOPE_LINE, line, 6, 0);
    botscope_draw_text(log, "senses", "?", 1, 2, 0);
    botscope_event(log, "shout");
    botscope_offer(log, "sight", &sight);
    botscope_json(log, "health_share", "0.5");

    botscope_thing(log, 7, "coin", 5, 6);
    botscope_label(log, "name", "Penny");
    botscope_select(log, -8);
    botscope_gone(log);
    botscope_total(log, "score", 3);
    return !is_near && is_armed && gravity == 9.5 && sight == 12;
}

#endif
