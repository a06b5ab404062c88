// Items as 1.10 named them. Metadata chose a variant, or counted the wear of a tool.
import { withoutNamespace } from '../../voxel/block-state.ts';
import { InputError } from '../../voxel/input-error.ts';
import { type Compound, tag } from '../../voxel/tag.ts';
import { modernBlockItem, renames } from './legacy-blocks.ts';

const DISCS = '13 cat blocks chirp far mall mellohi stal strad ward 11 wait';

const PLAIN = renames(`
  apple arrow diamond iron_ingot gold_ingot stick bowl mushroom_stew string feather gunpowder
  wheat_seeds wheat bread flint porkchop cooked_porkchop painting sign:oak_sign bucket water_bucket
  lava_bucket minecart saddle redstone snowball boat:oak_boat leather milk_bucket brick clay_ball
  paper book slime_ball chest_minecart furnace_minecart egg compass clock glowstone_dust bone sugar
  cookie melon:melon_slice pumpkin_seeds melon_seeds beef cooked_beef chicken cooked_chicken
  rotten_flesh ender_pearl blaze_rod ghast_tear gold_nugget potion glass_bottle spider_eye
  fermented_spider_eye blaze_powder magma_cream ender_eye speckled_melon:glistering_melon_slice
  experience_bottle fire_charge writable_book written_book emerald item_frame carrot potato
  baked_potato poisonous_potato map filled_map golden_carrot nether_star pumpkin_pie
  fireworks:firework_rocket firework_charge:firework_star enchanted_book netherbrick:nether_brick
  quartz tnt_minecart hopper_minecart prismarine_shard prismarine_crystals rabbit cooked_rabbit
  rabbit_stew rabbit_foot rabbit_hide armor_stand iron_horse_armor golden_horse_armor
  diamond_horse_armor lead name_tag command_block_minecart mutton cooked_mutton end_crystal
  chorus_fruit chorus_fruit_popped:popped_chorus_fruit beetroot beetroot_seeds beetroot_soup
  dragon_breath splash_potion spectral_arrow tipped_arrow lingering_potion spruce_boat birch_boat
  jungle_boat acacia_boat dark_oak_boat ${DISCS.replace(/\w+/g, 'record_$&:music_disc_$&')}`);

/** In metadata order. */
const VARIANTS = new Map(
  Object.entries({
    coal: 'coal charcoal',
    golden_apple: 'golden_apple enchanted_golden_apple',
    fish: 'cod salmon tropical_fish pufferfish',
    cooked_fish: 'cooked_cod cooked_salmon',
    skull: 'skeleton_skull wither_skeleton_skull zombie_head player_head creeper_head dragon_head',
    dye: `ink_sac red_dye green_dye cocoa_beans lapis_lazuli purple_dye cyan_dye light_gray_dye
    gray_dye pink_dye lime_dye yellow_dye light_blue_dye magenta_dye orange_dye bone_meal`,
    banner:
      `black red green brown blue purple cyan light_gray gray pink lime yellow light_blue magenta
    orange white`.replace(/\w+/g, '$&_banner'),
  }),
);

const WEARS =
  /^((wooden|stone|iron|golden|diamond)_(sword|shovel|pickaxe|axe|hoe)|(leather|chainmail|iron|golden|diamond)_(helmet|chestplate|leggings|boots)|bow|flint_and_steel|fishing_rod|shears|carrot_on_a_stick|shield|elytra)$/;

/** An item stack's `id` and `tag` in 1.20.1. A mod's item is kept as it is. */
export function modernItem(id: string, meta: number): Compound {
  const old = withoutNamespace(id);
  if (old === id && meta === 0) return { id: tag('string', id) };
  if (WEARS.test(old)) {
    return { id: tag('string', id), tag: tag('compound', { Damage: tag('int', meta) }) };
  }
  const variants = VARIANTS.get(old)?.split(/\s+/);
  const plain = meta === 0 ? PLAIN.get(old) : undefined;
  const name = variants ? variants[meta] : (plain ?? modernBlockItem(old, meta));
  if (name) return { id: tag('string', `minecraft:${name}`) };
  throw new InputError(`the item ${id}${meta ? `:${meta}` : ''} has no mapping to 1.20.1`);
}

/** `Cow` or `MushroomCow` as 1.20.1 names it. */
export function modernEntityId(old: string): string {
  if (old.includes(':')) return old;
  const name = renames(`
    PigZombie:zombified_piglin MushroomCow:mooshroom LavaSlime:magma_cube EntityHorse:horse
    Ozelot:ocelot SnowMan:snow_golem VillagerGolem:iron_golem WitherBoss:wither PrimedTnt:tnt
    XPOrb:experience_orb FallingSand:falling_block EnderCrystal:end_crystal
    MinecartRideable:minecart MinecartChest:chest_minecart MinecartFurnace:furnace_minecart
    MinecartTNT:tnt_minecart MinecartHopper:hopper_minecart MinecartSpawner:spawner_minecart
    MinecartCommandBlock:command_block_minecart`).get(old);
  const words = name ?? old.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
  // Mods prefixed their entities with `modid.`.
  return words.includes('.') ? words.replace('.', ':') : `minecraft:${words}`;
}
