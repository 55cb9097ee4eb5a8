<?xml version="1.0" encoding="UTF-8"?>
<!-- Stops and aims at the edge of sight, before the enemy engages; fires well-aimed shots; reloads between fights. -->
<root BTCPP_format="4" main_tree_to_execute="Veteran">
  <BehaviorTree ID="Veteran">
    <ReactiveFallback name="Dominate">
      <SubTree ID="Attack"/>
      <SubTree ID="Reload"/>
      <SubTree ID="Capture"/>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Attack">
    <ReactiveSequence name="When an enemy is in range">
      <ScriptCondition name="Armed" code="ammo &gt; 0"/>
      <ScriptCondition name="Enemy in range" code="enemy_distance &lt;= 55"/>
      <Script name="Choose how well to aim" code="wanted := enemy_distance &gt; engage_range ? 0.5 : enemy_distance &gt; 25 ? 0.55 : 0.6"/>
      <Aim name="Aim" accuracy="{wanted}"/>
      <Fire name="Fire"/>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="Reload">
    <ReactiveSequence name="When low">
      <ScriptCondition name="Low on ammunition" code="ammo &lt;= 1"/>
      <Sequence name="Resupply">
        <Nearest name="Nearest resupply" what="resupply" found="{depot}"/>
        <MoveTo name="Go to resupply" target="{depot}" within="0.4"/>
      </Sequence>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="Capture">
    <ReactiveFallback name="Take or guard">
      <ReactiveSequence name="Take a point">
        <ScriptCondition name="Attacker, or behind" code="index &gt;= 0 || points_owned &lt; 2"/>
        <Nearest name="Point to take" what="open_point" rank="{index}" among="1" found="{point}"/>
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
