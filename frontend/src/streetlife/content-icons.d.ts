declare module "virtual:content-icons" {
  const icons: Record<string, import("lucide-preact").LucideIcon | undefined>;
  export default icons;
}
