<?xml version="1.0" encoding="UTF-8"?>
<!-- Focuses its fire, shoots just before its enemy would, takes cover when it cannot win, and spreads over the points.
     Its parameters stand at the end. -->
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
      <SubTree ID="GuessThreat" _autoremap="true"/>
      <Script name="Choose how well to aim"
              code="pressed := threat &gt; nerve || aimed_at &gt; 1; wanted := pressed ? hasty * best : max(patient * best, steady &amp;&amp; aimed_at == 0 ? 0 : worth_a_round)"/>
      <ReactiveFallback name="Take aim">
        <Aim name="Aim" target="{victim}" accuracy="{wanted}"/>
        <Aim name="Aim at another" accuracy="{wanted}"/>
      </ReactiveFallback>
      <Fire name="Fire"/>
    </ReactiveSequence>
  </BehaviorTree>

  <!-- The threat is the accuracy that the nearest enemy should have by now. Any shot at it spoils its aim. -->
  <BehaviorTree ID="GuessThreat">
    <Sequence name="Guess the threat">
      <Script name="Begin" _skipIf="_place" code="threat := 0"/>
      <Script name="Best accuracy from here" code="best := min(1, sqrt(aim_range / enemy_distance))"/>
      <Script name="Is it slow enough to aim?" code="steady := _place &amp;&amp; distance(enemy, _place) * 60 &lt; speed * aim_speed_share"/>
      <Script name="Its aim grows" code="threat += steady * (best - threat) / 60 / aim_time"/>
      <Script name="A shot halves it" _skipIf="ammo &gt;= _ammo &amp;&amp; since_shot_at &gt; 0.02" code="threat *= aim_kept"/>
      <Script name="A hit ends it" _skipIf="aimed_at &gt; 0 &amp;&amp; enemy_health &gt;= _health" code="threat := 0"/>
      <Script name="Remember this tick" code="_place := enemy; _ammo := ammo; _health := enemy_health"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Reload">
    <ReactiveSequence name="When low">
      <Nearest name="Resupply nearby" what="resupply" found="{nearby}"/>
      <ScriptCondition name="Low on ammunition" code="ammo &lt;= spare_rounds || distance(position, nearby) &lt; top_up * (rounds - ammo)"/>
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
      <input_port name="open_fire" type="double" default="58">It fights an enemy within so many metres.</input_port>
      <input_port name="hasty" type="double" default="0.38">When an enemy is about to shoot it, it fires at this share of the accuracy that it could reach.</input_port>
      <input_port name="patient" type="double" default="0.753">The same at other times.</input_port>
      <input_port name="nerve" type="double" default="0.359">It takes an enemy with this accuracy to be about to shoot.</input_port>
      <input_port name="worth_a_round" type="double" default="0.695">The accuracy that it waits for while an enemy comes nearer or takes aim.</input_port>
      <input_port name="focus" type="double" default="10">Metres nearer that an enemy counts for each ally who aims at it.</input_port>
      <input_port name="revenge" type="double" default="10">Metres nearer that an enemy counts who aims at this bot.</input_port>
      <input_port name="pity" type="double" default="0.2">Metres farther that an enemy counts for each point of its health.</input_port>
      <input_port name="loyalty" type="double" default="30">Metres nearer that its present victim counts.</input_port>
      <input_port name="rethink" type="double" default="250">Milliseconds between two choices of a victim.</input_port>
      <input_port name="hurt" type="double" default="20">At this health it looks for cover.</input_port>
      <input_port name="cover_radius" type="double" default="6">Metres that it will run for cover.</input_port>
      <input_port name="spare_rounds" type="double" default="1">With so few rounds it reloads between fights.</input_port>
      <input_port name="top_up" type="double" default="2.4">With more rounds it walks so many metres to reload, for each that it lacks.</input_port>
      <input_port name="posts" type="double" default="3">The bots share out so many of the points nearest their spawn.</input_port>
      <input_port name="greed" type="double" default="120">Metres nearer that a point counts which its team does not own.</input_port>
      <input_port name="crowding" type="double" default="105">Metres farther that a point counts for each ally on it.</input_port>
      <input_port name="duty" type="double" default="126">Metres nearer that its own share of the points counts.</input_port>
      <input_port name="stick" type="double" default="15">Metres nearer that its present post counts.</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
