<?xml version="1.0" encoding="UTF-8"?>
<!-- Three states in order of priority, each a subtree. Names such as engage_range are rules. -->
<root BTCPP_format="4" main_tree_to_execute="Classic">
  <BehaviorTree ID="Classic">
    <ReactiveFallback name="Dominate">
      <SubTree ID="Reload"/>
      <SubTree ID="Attack"/>
      <SubTree ID="Capture"/>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Reload">
    <ReactiveSequence name="When empty">
      <ScriptCondition name="Out of ammunition" code="ammo == 0"/>
      <Sequence name="Resupply">
        <Nearest name="Nearest resupply" what="resupply" found="{depot}"/>
        <MoveTo name="Go to resupply" target="{depot}" within="0.4"/>
      </Sequence>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="Attack">
    <!-- Not reactive: once begun, the fight goes on for as long as an enemy is in sight. -->
    <Sequence name="When an enemy is near">
      <ScriptCondition name="Enemy in range" code="enemy_distance &lt;= engage_range"/>
      <KeepRunningUntilFailure name="Fight on">
        <ReactiveSequence name="Fight">
          <Pursue name="Pursue" within="{engage_range}"/>
          <Aim name="Aim" accuracy="0.5"/>
          <Fire name="Fire"/>
        </ReactiveSequence>
      </KeepRunningUntilFailure>
    </Sequence>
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
</root>
