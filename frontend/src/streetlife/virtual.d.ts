declare module "virtual:content-icons" {
  const icons: Record<string, import("lucide-preact").LucideIcon | undefined>;
  export default icons;
}

declare module "virtual:street-rules-version" {
  const version: string;
  export default version;
}
