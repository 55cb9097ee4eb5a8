<?xml version="1.0" encoding="UTF-8"?>
<!-- The game's three states as a state machine. It plays as "classic" does. Names such as engage_range are rules. -->
<root BTCPP_format="4" main_tree_to_execute="States">
  <BehaviorTree ID="States">
    <StateMachine name="Bot">
      <Transition to="Reload" if="ammo == 0"/>
      <State name="Capture">
        <Transition to="Attack" if="enemy_distance &lt;= engage_range"/>
        <SubTree ID="Capture"/>
      </State>
      <State name="Attack">
        <Transition to="Capture" on="failure"/>
        <SubTree ID="Fight"/>
      </State>
      <State name="Reload">
        <Transition to="Capture" if="ammo &gt; 0"/>
        <SubTree ID="Resupply"/>
      </State>
    </StateMachine>
  </BehaviorTree>

  <BehaviorTree ID="Capture">
    <ReactiveFallback name="Take or guard">
      <ReactiveSequence name="Take a point">
        <Nearest name="Point to take" what="open_point" found="{point}"/>
        <MoveTo name="Go to point" target="{point}" within="0.4"/>
      </ReactiveSequence>
      <Sequence name="Guard a point">
        <Nearest name="Point to guard" what="own_point" from="{spawn}" rank="{index}" among="3" found="{post}"/>
        <MoveTo name="Go to guard" target="{post}" within="4"/>
        <Sleep name="Guard" msec="1000"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Fight">
    <ReactiveSequence name="Close in and shoot">
      <Pursue name="Pursue" within="{engage_range}"/>
      <Aim name="Aim" accuracy="0.5"/>
      <Fire name="Fire"/>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="Resupply">
    <Sequence name="Fetch ammunition">
      <Nearest name="Nearest resupply" what="resupply" found="{depot}"/>
      <MoveTo name="Go to resupply" target="{depot}" within="0.4"/>
    </Sequence>
  </BehaviorTree>
</root>
