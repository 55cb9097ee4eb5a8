<?xml version="1.0" encoding="UTF-8"?>
<!-- Focuses its fire, takes cover when it cannot win, and spreads over the points. Its parameters stand at the end. -->
<root BTCPP_format="4" main_tree_to_execute="Tactician">
  <BehaviorTree ID="Tactician">
    <ReactiveFallback name="Dominate">
      <SubTree ID="TakeCover"/>
      <SubTree ID="Fight"/>
      <SubTree ID="Reload"/>
      <SubTree ID="Spread"/>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="TakeCover">
    <Sequence name="When hurt and outgunned">
      <ScriptCondition name="Hurt and under fire" code="health &lt;= hurt &amp;&amp; under_fire &amp;&amp; enemy_health &gt; health &amp;&amp; accuracy &lt; 0.2"/>
      <Cooldown name="Not too often" msec="2000" after="end">
        <Choose name="Cover" among="points" radius="{cover_radius}" spacing="2" where="!sees(attacker, it)"
                score="-distance(position + velocity / 2, it)" found="{cover}"/>
      </Cooldown>
      <Timeout name="While it is worth it" msec="2500">
        <MoveTo name="Go to cover" target="{cover}" within="1"/>
      </Timeout>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Fight">
    <ReactiveSequence name="When an enemy is in range">
      <ScriptCondition name="Armed" code="ammo &gt; 0"/>
      <ScriptCondition name="Enemy in range" code="enemy_distance &lt;= open_fire"/>
      <Cooldown name="Rethink now and then" msec="{rethink}" else="SUCCESS">
        <Choose name="Victim" among="enemies" keep="{loyalty}" found="{victim}"
                score="focus * it.attackers + revenge * it.aims_at_me - pity * it.health - distance(position, it)"/>
      </Cooldown>
      <Script name="Choose how well to aim" code="wanted := (aimed_at &gt; 0 ? hasty : patient) * min(1, sqrt(aim_range / enemy_distance))"/>
      <ReactiveFallback name="Take aim">
        <Aim name="Aim" target="{victim}" accuracy="{wanted}"/>
        <Aim name="Aim at another" accuracy="{wanted}"/>
      </ReactiveFallback>
      <Fire name="Fire"/>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="Reload">
    <ReactiveSequence name="When low">
      <ScriptCondition name="Low on ammunition" code="ammo &lt;= spare_rounds"/>
      <Sequence name="Resupply">
        <Nearest name="Nearest resupply" what="resupply" found="{depot}"/>
        <MoveTo name="Go to resupply" target="{depot}" within="0.4"/>
      </Sequence>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="Spread">
    <ReactiveSequence name="Hold or take a point">
      <Cooldown name="Rethink now and then" msec="1000" else="SUCCESS" after="end">
        <Sequence name="Find a post">
          <Nearest name="Home" what="point" from="{spawn}" rank="{index}" among="{posts}" found="{home}"/>
          <Choose name="Post" among="point" radius="250" keep="{stick}" found="{post}"
                  score="greed * !it.owned - crowding * it.guards + duty * (distance(it, home) &lt; 1) - distance(position, it)"/>
        </Sequence>
      </Cooldown>
      <Sequence name="Hold it">
        <MoveTo name="Go to post" target="{post}" within="1"/>
        <Sleep name="Guard" msec="1000"/>
      </Sequence>
    </ReactiveSequence>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="Tactician">
      <input_port name="open_fire" type="double" default="60">It fights an enemy within so many metres.</input_port>
      <input_port name="hasty" type="double" default="0.6">While an enemy aims at it, it fires at this share of the accuracy that it could reach.</input_port>
      <input_port name="patient" type="double" default="0.85">The same while nobody aims at it.</input_port>
      <input_port name="focus" type="double" default="10">Metres nearer that an enemy counts for each ally who aims at it.</input_port>
      <input_port name="revenge" type="double" default="10">Metres nearer that an enemy counts who aims at this bot.</input_port>
      <input_port name="pity" type="double" default="0.2">Metres farther that an enemy counts for each point of its health.</input_port>
      <input_port name="loyalty" type="double" default="30">Metres nearer that its present victim counts.</input_port>
      <input_port name="rethink" type="double" default="250">Milliseconds between two choices of a victim.</input_port>
      <input_port name="hurt" type="double" default="20">At this health it looks for cover.</input_port>
      <input_port name="cover_radius" type="double" default="6">Metres that it will run for cover.</input_port>
      <input_port name="spare_rounds" type="double" default="1">With so few rounds it reloads between fights.</input_port>
      <input_port name="posts" type="double" default="3">The bots share out so many of the points nearest their spawn.</input_port>
      <input_port name="greed" type="double" default="60">Metres nearer that a point counts which its team does not own.</input_port>
      <input_port name="crowding" type="double" default="60">Metres farther that a point counts for each ally on it.</input_port>
      <input_port name="duty" type="double" default="60">Metres nearer that its own share of the points counts.</input_port>
      <input_port name="stick" type="double" default="15">Metres nearer that its present post counts.</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
