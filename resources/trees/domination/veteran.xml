<?xml version="1.0" encoding="UTF-8"?>
<!-- Three bots hold a point each and two raid. They stop and aim at the edge of sight, and reload between fights. -->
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
    <ReactiveFallback name="Raid or hold">
      <ReactiveSequence name="Raid">
        <ScriptCondition name="Has no post of its own" code="index &gt;= 3"/>
        <Nearest name="Point to take" what="open_point" found="{point}"/>
        <MoveTo name="Go to point" target="{point}" within="0.4"/>
      </ReactiveSequence>
      <!-- A point cannot be taken while one of its owners stands near it. -->
      <Sequence name="Hold a point">
        <Nearest name="Its post" what="point" from="{spawn}" rank="{index}" among="3" found="{post}"/>
        <MoveTo name="Go to post" target="{post}" within="1"/>
        <Sleep name="Guard" msec="1000"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
