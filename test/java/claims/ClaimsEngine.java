package claims;

import ateliersim.*;
import ateliersim.nbt.*;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.*;
import java.util.*;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Land claims with a client half, which between them use most of the hooks. */
public final class ClaimsEngine implements Engine, RunningEngine, Hooks, Protection, Claims {
    private static final String SERVER = "(server)";

    private record Plot(String dimension, Claim claim) {}

    private interface Permit extends BiPredicate<ServerLevel, BlockPos> {}

    private final Deque<Permit> acting = new ArrayDeque<>();
    private final Map<ServerPlayer, List<BlockPos>> denied = new HashMap<>();
    private final Permit nobody = permit(claim -> false);
    private List<Plot> plots = List.of();
    private Host host;
    private Path file;

    @Override public String name() { return "java-claims"; }

    @Override public List<String> capabilities() {
        return List.of("protection", "claims", "protection.durable", "protection.operators", "protection.building",
                "protection.containers", "protection.hoppers", "protection.spawns", "protection.prediction");
    }

    @Override public RunningEngine start(Host host) {
        this.host = host;
        file = host.gameDirectory().resolve("world/claims.dat");
        try {
            plots = decode(Files.readAllBytes(file));
        } catch (NoSuchFileException firstStart) {
            // There are no claims yet.
        } catch (IOException | RuntimeException e) {
            throw new Refusal(RefusalCode.IO, "The claims cannot be read: " + e);
        }
        return this;
    }

    @Override public ClientEngine startClient(ClientHost client) {
        return new ClientEngine() {
            private List<Plot> known = List.of();

            @Override public void onPacket(String channel, byte[] bytes, Connection connection) {
                if (connection == client.connection()) known = decode(bytes);
            }

            @Override public void onDisconnect() { known = List.of(); }

            @Override public boolean canBreak(BlockPos pos) {
                Claim claim = at(known, client.dimension(), pos);
                return claim == null || trusts(claim, client.name(), client);
            }
        };
    }

    private static byte[] encode(List<Plot> plots) {
        ListTag list = new ListTag();
        for (Plot plot : plots) {
            BlockPos min = plot.claim.box().min();
            BlockPos max = plot.claim.box().max();
            ListTag members = new ListTag();
            members.addAll(plot.claim.members());
            list.add(new CompoundTag().put("Dimension", plot.dimension).put("Owner", plot.claim.owner()).put("Members", members)
                    .put("Box", new int[] {min.getX(), min.getY(), min.getZ(), max.getX(), max.getY(), max.getZ()}));
        }
        return NbtIo.toBytes(new CompoundTag().put("Plots", list));
    }

    private static List<Plot> decode(byte[] bytes) {
        return NbtIo.fromBytes(bytes).getList("Plots").stream().map(CompoundTag.class::cast).map(tag -> {
            int[] at = tag.get("Box", int[].class);
            BoundingBox box = new BoundingBox(new BlockPos(at[0], at[1], at[2]), new BlockPos(at[3], at[4], at[5]));
            List<String> members = tag.getList("Members").stream().map(String.class::cast).toList();
            return new Plot(tag.getString("Dimension"), new Claim(box, tag.getString("Owner"), members));
        }).toList();
    }

    private void replace(ServerLevel level, Claim old, Claim next) {
        List<Plot> changed = new ArrayList<>(plots);
        changed.removeIf(plot -> plot.claim == old);
        if (next != null) changed.add(new Plot(level.dimension(), next));
        try (FileChannel folder = FileChannel.open(file.getParent())) {
            Path draft = Files.write(file.resolveSibling("claims.tmp"), encode(changed),
                    StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            folder.force(true);
        } catch (IOException e) {
            throw new Refusal(RefusalCode.IO, e.getMessage());
        }
        plots = changed;
        host.players().forEach(this::onJoin);
    }

    private static Claim at(List<Plot> plots, String dimension, BlockPos pos) {
        for (Plot plot : plots) if (plot.dimension.equals(dimension) && plot.claim.box().isInside(pos)) return plot.claim;
        return null;
    }

    private List<Claim> touching(ServerLevel level, BoundingBox box) {
        return plots.stream().filter(plot -> plot.dimension.equals(level.dimension()) && plot.claim.box().intersects(box)).map(Plot::claim).toList();
    }

    private Claim owned(ServerLevel level, BlockPos pos, String by) {
        Claim claim = at(plots, level.dimension(), pos);
        if (claim == null || claim.owner().equals(SERVER)) throw new Refusal(RefusalCode.NOT_FOUND, "Nobody has claimed that");
        if (!claim.owner().equals(by)) throw new Refusal(RefusalCode.NOT_PERMITTED, "That is up to " + claim.owner());
        return claim;
    }

    private static boolean trusts(Claim claim, String name, Rights rights) {
        return claim.owner().equals(name) || claim.members().contains(name)
                || rights.gameMode() == GameType.CREATIVE && rights.permissionLevel() >= 2;
    }

    private static BoundingBox whole(ServerLevel level, Columns area) {
        return new BoundingBox(new BlockPos(area.minX(), level.minY(), area.minZ()), new BlockPos(area.maxX(), level.maxY(), area.maxZ()));
    }

    @Override public void claim(ServerLevel level, BoundingBox box, String owner) {
        for (Claim rival : touching(level, box)) {
            if (!owner.equals(SERVER) || !rival.owner().equals(SERVER)) throw new Refusal(RefusalCode.CONFLICT, "That land is taken");
        }
        replace(level, null, new Claim(box, owner, List.of()));
    }

    @Override public void addMember(ServerLevel level, BlockPos pos, String by, String member) {
        Claim claim = owned(level, pos, by);
        Set<String> members = new LinkedHashSet<>(claim.members());
        members.add(member);
        replace(level, claim, new Claim(claim.box(), by, List.copyOf(members)));
    }

    @Override public void removeMember(ServerLevel level, BlockPos pos, String by, String member) {
        Claim claim = owned(level, pos, by);
        replace(level, claim, new Claim(claim.box(), by, claim.members().stream().filter(name -> !name.equals(member)).toList()));
    }

    @Override public void giveUp(ServerLevel level, BlockPos pos, String by) { replace(level, owned(level, pos, by), null); }

    @Override public List<Claim> list(ServerLevel level) {
        return plots.stream().filter(plot -> plot.dimension.equals(level.dimension()) && !plot.claim.owner().equals(SERVER)).map(Plot::claim).toList();
    }

    @Override public void reserve(ServerLevel level, Columns columns) { claim(level, whole(level, columns), SERVER); }

    @Override public boolean contains(ServerLevel level, int x, int z) { return !touching(level, whole(level, new Columns(x, z, x, z))).isEmpty(); }

    @Override public boolean canBreak(ServerPlayer player, BlockPos pos) { return permitOf(player).test(player.level(), pos); }

    private Permit permit(Predicate<Claim> test) {
        return (level, pos) -> {
            Claim claim = at(plots, level.dimension(), pos);
            return claim == null || test.test(claim);
        };
    }

    private Permit permitOf(ServerPlayer player) { return permit(claim -> trusts(claim, player.name(), player)); }

    private Permit permitAt(ServerLevel level, BlockPos pos) {
        Claim home = at(plots, level.dimension(), pos);
        return permit(claim -> home != null && claim.owner().equals(home.owner()));
    }

    private void within(Permit actor, Runnable update) {
        acting.push(actor);
        try {
            update.run();
        } finally {
            acting.pop();
        }
    }

    private boolean may(ServerLevel level, BlockPos pos) { return acting.stream().allMatch(actor -> actor.test(level, pos)); }

    private static BlockPos cellOf(Entity entity) {
        return new BlockPos((int) Math.floor(entity.x()), (int) Math.floor(entity.y()), (int) Math.floor(entity.z()));
    }

    @Override public void onJoin(ServerPlayer player) { player.send("claims:all", encode(plots)); }

    @Override public void aroundPlayerAct(Runnable update, ServerPlayer player, PlayerAct act) {
        if (act.kind() == PlayerActKind.RIDE) within(nobody, update);
        else if (canBreak(player, act.pos())) within(permitOf(player), update);
    }

    @Override public void aroundWorldAct(Runnable update, ServerLevel level, WorldAct act) {
        within(act.kind() == WorldActKind.EXPLOSION ? nobody : permitAt(level, act.pos()), update);
    }

    @Override public void aroundEntityUpdate(Runnable update, ServerLevel level, Entity entity) {
        within(entity.type().equals("minecraft:falling_block") ? permitAt(level, cellOf(entity)) : nobody, update);
    }

    @Override public boolean allowSetBlock(ServerLevel level, BlockPos pos, BlockState from, BlockState to) {
        if (may(level, pos)) return true;
        if (to.isAir() && host.registry().select("water bubble_column").test(from)) return true;
        return host.registry().select("piston_head moving_piston").test(from) ? to.isAir() : from.getBlock().equals(to.getBlock());
    }

    @Override public boolean allowDestroyBlock(ServerLevel level, BlockPos pos) { return may(level, pos); }

    @Override public boolean allowFlowInto(ServerLevel level, BlockPos pos) { return may(level, pos); }

    @Override public boolean allowPrimeTnt(ServerLevel level, BlockPos pos) { return may(level, pos); }

    @Override public boolean allowHarvest(ServerLevel level, BlockPos pos) { return may(level, pos); }

    @Override public boolean allowTakeItems(ServerLevel level, BlockPos container, BlockPos taker) { return may(level, container); }

    @Override public List<BlockPos> filterExplosion(List<BlockPos> cells, ServerLevel level) {
        cells.removeIf(pos -> !nobody.test(level, pos));
        return cells;
    }

    @Override public boolean allowPistonMove(ServerLevel level, PistonMove move) {
        List<BlockPos> cells = new ArrayList<>(move.destroyed());
        for (BlockPos pos : move.moved()) cells.addAll(List.of(pos, pos.relative(move.direction())));
        if (!level.getBlockState(move.piston()).getBlock().equals("minecraft:moving_piston")) cells.add(move.piston().relative(move.direction()));
        return cells.stream().allMatch(pos -> permitAt(level, move.piston()).test(level, pos));
    }

    @Override public boolean allowSpawn(String dimension, Entity entity, MobSpawnType reason) {
        return switch (reason) {
            case NATURAL, CHUNK_GENERATION, STRUCTURE, PATROL, JOCKEY, REINFORCEMENT -> at(plots, dimension, cellOf(entity)) == null;
            default -> true;
        };
    }

    @Override public boolean allowGriefing(ServerLevel level, Entity entity) {
        int far = entity.type().equals("minecraft:enderman") ? 2 : 0;
        return touching(level, new BoundingBox(cellOf(entity).offset(-far, 0, -far), cellOf(entity).offset(far, far, far))).isEmpty();
    }

    @Override public boolean allowDig(ServerPlayer player, BlockPos pos) { return allowBreak(player, pos); }

    @Override public boolean allowBreak(ServerPlayer player, BlockPos pos) {
        if (canBreak(player, pos)) return true;
        denied.computeIfAbsent(player, key -> new ArrayList<>()).add(pos);
        return false;
    }

    @Override public void onAcknowledge(ServerPlayer player) {
        for (BlockPos pos : denied.getOrDefault(player, List.of())) if (player.hasChunk(new ChunkPos(pos))) player.sendBlock(pos);
        denied.remove(player);
    }
}
