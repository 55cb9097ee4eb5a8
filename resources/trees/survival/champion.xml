<?xml version="1.0" encoding="UTF-8"?>
<!-- Fights as the veteran does. It searches each house once, remembers where the items lay, and tours those spots as
     they fill again. The tour feeds it, arms it, and leads it to the enemies. Its parameters stand at the end. -->
<root BTCPP_format="4" main_tree_to_execute="Champion">
  <BehaviorTree ID="Champion">
    <ReactiveFallback name="Survive">
      <ForceFailure name="Plan, and go on">
        <Cooldown name="Five times a second" msec="200">
          <SubTree ID="Spots" _autoremap="true"/>
        </Cooldown>
      </ForceFailure>
      <SubTree ID="Housekeeping" _autoremap="true"/>
      <ReactiveSequence name="Shoot">
        <ScriptCondition name="Armed" code="ammo &gt; 0"/>
        <ScriptCondition name="Worth the rounds" code="enemy_distance &lt;= pistol_range &amp;&amp; (enemy_kind != 'heavy' || ammo &gt;= heavy_rounds)"/>
        <Face name="Aim" target="{enemy}" tolerance="{fire_tolerance}"/>
        <Fire name="Shoot"/>
      </ReactiveSequence>
      <Sequence name="Look behind">
        <ScriptCondition name="Bitten by something unseen" code="since_bite &lt; 0.1 &amp;&amp; ammo &gt; 0"/>
        <!-- After a dash, whatever bit is straight behind. -->
        <ForceSuccess name="Gain ground">
          <Timeout name="For a moment" msec="800">
            <ReactiveSequence name="Dash">
              <ForceSuccess name="If it can"><Sprint name="Sprint"/></ForceSuccess>
              <FleeFrom name="Run" threat="{behind}" distance="100"/>
            </ReactiveSequence>
          </Timeout>
        </ForceSuccess>
        <Script name="Mark the spot" code="back := behind"/>
        <Face name="Turn round" target="{back}" tolerance="10"/>
      </Sequence>
      <Sequence name="Evade">
        <ScriptCondition name="Enemy close" code="enemy_distance &lt;= too_close"/>
        <ReactiveSequence name="Dodge">
          <ForceSuccess name="If it can"><Sprint name="Sprint"/></ForceSuccess>
          <Evade name="Evade" threat="{enemy}" fraction="0.4"/>
        </ReactiveSequence>
      </Sequence>
      <ReactiveSequence name="Roam">
        <ForceSuccess name="Hurry">
          <Sequence name="Sprint if worth it">
            <ScriptCondition name="Chased, or rested" code="rested := stamina &gt; 9.5 || rested &amp;&amp; stamina &gt; 4; rested || since_bite &lt; 3"/>
            <Sprint name="Sprint"/>
          </Sequence>
        </ForceSuccess>
        <Parallel name="With open eyes" success_count="1" failure_count="1">
          <KeepRunningUntilFailure name="Keep looking round">
            <Sequence name="Half a turn">
              <Script name="Mark the spot" code="back := behind"/>
              <Face name="Look round" target="{back}" tolerance="45"/>
            </Sequence>
          </KeepRunningUntilFailure>
          <SubTree ID="Forage" _autoremap="true"/>
        </Parallel>
      </ReactiveSequence>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Forage">
    <ReactiveFallback name="Find supplies">
      <Sequence name="Take item">
        <ScriptCondition name="Has room" code="free_slots &gt; 0"/>
        <Nearest name="Has seen one" what="item" found="{place}"/>
        <MoveTo name="Go to item" target="{place}" within="{grab_range}"/>
        <PickUp name="Pick up" target="{place}"/>
        <Script name="Note the spot" code="new_spot := place"/>
      </Sequence>
      <ReactiveSequence name="Restock">
        <ScriptCondition name="Short of food" code="short &amp;&amp; spots &gt;= fewest_spots"/>
        <ScriptCondition name="A spot has filled" code="goal"/>
        <MoveTo name="Go back to spot" target="{goal}" within="1"/>
      </ReactiveSequence>
      <Sequence name="Search house">
        <Choose name="New house" among="house" radius="{far_house}" where="it.since_search &gt; time"
                score="-distance(position, it)" found="{house}"/>
        <SearchHouse name="Search house" house="{house}"/>
      </Sequence>
      <ReactiveSequence name="Tour">
        <!-- The way round a house first leads farther off, so a goal that it has set out for stays worth it. -->
        <ScriptCondition name="Worth the way" code="goal &amp;&amp; (goal == set_out_for || goal_way &lt; (spots &gt;= enough_spots ? tour_leg : detour))"/>
        <Script name="Set out" code="set_out_for := goal"/>
        <MoveTo name="Go to spot" target="{goal}" within="1"/>
      </ReactiveSequence>
      <MoveTo name="Go to checkpoint" target="{checkpoint}" within="0.5"/>
    </ReactiveFallback>
  </BehaviorTree>

  <!-- Makes the nearest spot that is due the goal. Each call of Spot remembers one. -->
  <BehaviorTree ID="Spots">
    <Sequence name="Weigh the spots">
      <Script name="Count the food" code="reserve := energy + 5 * food; short := reserve &lt; (short ? full_reserve : low_reserve)"/>
      <Script name="Start afresh" code="spots := 0; last_goal := goal; goal := false; goal_way := 100000"/>
      <SubTree ID="Spot" name="Spot 1" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 2" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 3" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 4" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 5" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 6" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 7" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 8" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 9" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 10" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 11" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 12" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 13" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 14" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 15" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 16" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 17" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 18" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 19" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 20" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 21" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 22" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 23" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 24" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 25" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 26" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 27" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 28" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 29" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 30" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 31" _autoremap="true"/>
      <SubTree ID="Spot" name="Spot 32" _autoremap="true"/>
    </Sequence>
  </BehaviorTree>

  <!-- A key that starts with an underscore belongs to one call alone. -->
  <BehaviorTree ID="Spot">
    <Sequence name="One spot">
      <Script name="Take the new one" _skipIf="_place || !new_spot" code="_place := new_spot; _visited := time"/>
      <Sequence name="Weigh it" _skipIf="!_place">
        <Script name="Count it" code="spots += 1; _way := distance(position, _place)"/>
        <Script name="It is not new" _skipIf="!(new_spot == _place)" code="new_spot := false"/>
        <Script name="It is here" _skipIf="_way &gt; grab_range + 1" code="_visited := time"/>
        <Script name="Is it due on arrival?" code="_due := time + _way / 7 - _visited &gt; (short ? item_respawn + 2 : stale)"/>
        <Script name="Keep to the goal" _skipIf="!(last_goal == _place)" code="_way -= 15"/>
        <Script name="Make it the goal" _skipIf="!_due || _way &gt;= goal_way" code="goal := _place; goal_way := _way"/>
      </Sequence>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Housekeeping">
    <Fallback name="Tidy up">
      <Sequence name="Remove garbage">
        <ScriptCondition name="Has garbage" code="garbage &gt; 0"/>
        <Remove name="Remove garbage" item="garbage"/>
      </Sequence>
      <Sequence name="Remove empty pistol">
        <ScriptCondition name="Has an empty pistol" code="empty_pistols &gt; 0"/>
        <Remove name="Remove empty pistol" item="empty_pistol"/>
      </Sequence>
      <Sequence name="Eat">
        <ScriptCondition name="No food is wasted, or it needs the room" code="food &gt; 0 &amp;&amp; (energy &lt;= max_energy - food_value || free_slots == 0 &amp;&amp; medkits == 0 &amp;&amp; food &gt; 2)"/>
        <Use name="Eat" item="food"/>
      </Sequence>
      <!-- A spot fills again only when its item is used up. So with few spots it carries less. -->
      <Sequence name="Use a medkit">
        <ScriptCondition name="None is wasted, or it cannot wait" code="medkits &gt; 0 &amp;&amp; (health &lt;= max_health - medkit_value || health &lt;= critical_health || free_slots == 0 || medkits &gt; (spots &gt;= 8 ? 1 : 0))"/>
        <Use name="Heal" item="medkit"/>
      </Sequence>
      <Sequence name="Give up a pistol">
        <ScriptCondition name="Full, or overloaded" code="pistols &gt; 0 &amp;&amp; free_slots == 0 || pistols &gt; (spots &gt;= 8 &amp;&amp; reserve &gt; lean_reserve ? 2 : 1)"/>
        <Remove name="Remove pistol" item="pistol"/>
      </Sequence>
    </Fallback>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="Champion">
      <input_port name="low_reserve" type="double" default="9">With less energy than this, its food included, it goes back to spots that it knows.</input_port>
      <input_port name="full_reserve" type="double" default="14">It keeps doing so until it has this much.</input_port>
      <input_port name="lean_reserve" type="double" default="5">With no more than this it gives up a spare pistol, which may return as food.</input_port>
      <input_port name="fewest_spots" type="int" default="5">With fewer spots it searches on, even when it is short of food.</input_port>
      <input_port name="enough_spots" type="int" default="20">With so many spots it tours them, and not the checkpoints.</input_port>
      <input_port name="far_house" type="double" default="150">Metres that it will walk to a house that it has never searched.</input_port>
      <input_port name="stale" type="double" default="120">Seconds after which a spot is on its tour again.</input_port>
      <input_port name="detour" type="double" default="25">Metres that it will walk to such a spot while it knows too few.</input_port>
      <input_port name="tour_leg" type="double" default="80">The same once it knows enough.</input_port>
      <input_port name="heavy_rounds" type="int" default="6">With fewer rounds it leaves heavy enemies alone.</input_port>
      <input_port name="too_close" type="double" default="6">Metres from an enemy at which it dodges, if it does not shoot.</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
