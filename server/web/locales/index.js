// The catalogs in this folder, by language tag. A browser cannot list a folder for itself.

export const LANGUAGES = ["ca", "en", "nb"];
